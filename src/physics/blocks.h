// Memory for bodies, pairs and all of Bullet. Small blocks are kept for reuse, so that contacts and shots can come and
// go without touching the heap.
#pragma once

#include "kiln/types.h"

// Not zeroed.
KILN_API void *block_alloc(size_t bytes);
KILN_API void block_free(void *block);
