// Checks that an asset's counts and offsets stay inside its bytes, so that readers need no checks of their own.
#pragma once

#include "pack/formats.h"

// Whether `text` is none, or a string that ends inside the blob.
bool text_is_valid(const uint8_t *blob, uint32_t size, Text text);

// Kinds that only an optional feature reads pass here: that feature checks them as it loads them.
bool asset_is_valid(AssetKind kind, const uint8_t *blob, uint32_t size);
