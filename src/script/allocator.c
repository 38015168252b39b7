// Lua's memory, held to a limit.
#include "script/binding.h"

#include <lstate.h>
#include <stdio.h>
#include <stdlib.h>

static size_t bytes_in_use;
char script_refusal_place[LUA_IDSIZE + 16];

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
    if (!block) old_size = 0;
    if (size > old_size && size - old_size > SCRIPT_MEMORY_LIMIT - bytes_in_use) return refuse(*(lua_State **)data);
    if (!size) {
        free(block);
        block = NULL;
    } else if (!(block = realloc(block, size))) {
        return refuse(*(lua_State **)data);
    }
    bytes_in_use += size - old_size;
    return block;
}
