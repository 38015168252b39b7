// Lua's memory: held to a limit, quick for small blocks, and numbered so that table order repeats.
#include "core/array.h"
#include "script/binding.h"

#include <lstate.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GRAIN 8
#define SLAB_BYTES 8192
#ifdef __wasm__
#define LARGEST_POOLED 256
#else
// The sanitizers must see every block.
#define LARGEST_POOLED 0
#endif

// Lies before each block.
typedef union Header {
    union Header *next_free;
    uint32_t serial;
    double alignment;
} Header;

// Each size has slabs of its own, so that a loop over tables that were made in turn reads memory in order.
typedef struct {
    Header *free, *unused, *slab_end;
} SizeClass;

static SizeClass classes[LARGEST_POOLED / GRAIN + 1];
static size_t bytes_in_use;
static uint32_t serials;
char script_refusal_place[LUA_IDSIZE + 16];

// See cmake/libraries/lua.keys.h.
unsigned lua_hash_object(const GCObject *object) {
    const char *block = (const char *)object - (object->tt == LUA_VTHREAD ? LUA_EXTRASPACE : 0);
    return ((const Header *)block - 1)->serial;
}

static size_t grains(size_t size) {
    return (size + GRAIN - 1) / GRAIN;
}

static Header *take(size_t size) {
    if (size > LARGEST_POOLED) return malloc(sizeof(Header) + size);
    SizeClass *class = &classes[grains(size)];
    Header *header = class->free;
    if (header) {
        class->free = header->next_free;
        return header;
    }
    if ((size_t)(class->slab_end - class->unused) <= grains(size)) {
        header = malloc(SLAB_BYTES);
        if (!header) return NULL;
        *class = (SizeClass){.unused = header, .slab_end = header + SLAB_BYTES / GRAIN};
    }
    header = class->unused;
    class->unused += grains(size) + 1;
    return header;
}

static void give_back(Header *header, size_t size) {
    if (size > LARGEST_POOLED) {
        free(header);
        return;
    }
    header->next_free = classes[grains(size)].free;
    classes[grains(size)].free = header;
}

// Lua calls no message handler when memory runs out, so this is the last chance to see where the game was.
static void *refuse(lua_State *L) {
    lua_Debug frame;
    // The collector is stopped while the stack moves, when it cannot be read.
    for (int level = 0; L && !G(L)->gcstopem && lua_getstack(L, level, &frame); level++)
        if (lua_getinfo(L, "Sl", &frame) && frame.source[0] == '@') {
            (void)snprintf(script_refusal_place, sizeof script_refusal_place, "%s:%d: ", frame.short_src,
                           frame.currentline);
            break;
        }
    return NULL;
}

void *script_allocate(void *data, void *block, size_t old_size, size_t size) {
    // For a new block Lua passes the type of the object in place of its old size.
    bool is_key = !block && old_size >= LUA_TTABLE && old_size <= LUA_TTHREAD;
    Header *old = block ? (Header *)block - 1 : NULL, *header = NULL;
    old_size = block ? old_size : 0;
    if (size > old_size && size - old_size > SCRIPT_MEMORY_LIMIT - bytes_in_use) return refuse(*(lua_State **)data);
    if (size > LARGEST_POOLED && old_size > LARGEST_POOLED) {
        header = realloc(old, sizeof *header + size);
    } else {
        header = size ? take(size) : NULL;
        if (old && header) memcpy(header + 1, block, MIN(size, old_size));
        if (old && (header || !size)) give_back(old, old_size);
    }
    if (size && !header) return refuse(*(lua_State **)data);
    bytes_in_use += size - old_size;
    if (header && is_key) header->serial = serials++;
    return header ? header + 1 : NULL;
}
