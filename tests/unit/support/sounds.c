#include "support/sounds.h"

#include <string.h>

// Two stereo frames at 8000 Hz, after a chunk of odd length.
static const char wav[] = "RIFF\0\0\0\0WAVEJUNK\1\0\0\0x\0fmt \20\0\0\0\1\0\2\0\x40\x1f\0\0\0\x7d\0\0\4\0\20\0"
                          "data\10\0\0\0abcdefgh";
// One page of mono Vorbis at 8000 Hz that ends at sample 4000.
static const char ogg[] = "OggS\0\6\xa0\x0f\0\0\0\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\1\20\1vorbis\0\0\0\0\1\x40\x1f\0\0";

// An empty tag, then three frames of 32 kbit/s at 32000 Hz.
static void make_mp3(Blob *file) {
    blob_append(file, (uint8_t[10]){"ID3\4"}, 10);
    for (int frame = 0; frame < 3; frame++) blob_append(file, (uint8_t[144]){0xff, 0xfb, 0x18, 0xc0}, 144);
}

void sound_make_file(Blob *file, const char *path) {
    if (strstr(path, ".wav")) blob_append(file, wav, sizeof wav - 1);
    if (strstr(path, ".ogg")) blob_append(file, ogg, sizeof ogg - 1);
    if (strstr(path, ".mp3")) make_mp3(file);
}
