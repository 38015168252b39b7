/// # Data files
#pragma once

#include "types.h"

/// The bytes of a file in the pack that is no other kind of asset, and their number. They do not end with a zero, and
/// last until the pack is reloaded.
/// @lua none
KILN_API const void *kiln_data_read(const char *name, uint32_t *size);
