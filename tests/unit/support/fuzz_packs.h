// The fuzz targets `pack` and `asset`. What passes its check takes the place of the sample game's own asset, and is
// then used as a game and `kiln inspect` would use it.
#pragma once

#include "bake/blob.h"

bool fuzz_seed_pack(uint32_t index, Blob *input);
bool fuzz_read_pack(const uint8_t *input, size_t size);
// The first byte says which of the sample game's assets it is.
bool fuzz_seed_asset(uint32_t index, Blob *input);
bool fuzz_read_asset(const uint8_t *input, size_t size);
