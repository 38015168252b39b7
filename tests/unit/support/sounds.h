// The smallest of sound files.
#pragma once

#include "bake/blob.h"

// Adds a WAV, OGG or MP3 file to the blob, by the ending of `path`.
void sound_make_file(Blob *file, const char *path);
