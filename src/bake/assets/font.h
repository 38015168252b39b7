// Fonts, from TrueType and OpenType files. Each keeps Latin and the characters that the project's own text has.
#pragma once

#include "bake/builder.h"

extern const Builder font_builder;
