// Builds the `kiln` table from the generated description.
#include "script/binding.h"

#include "pack/pack.h"

#include <string.h>

static void index_entries(void) {
    const ApiEntry *entry = api_entries;
    const char *name = api_name_text;
    for (int head = 0; head < api_counts.types + api_counts.callbacks + api_counts.functions; head++) {
        api_heads[head].entry = entry;
        for (const ApiEntry *last = entry + entry->flags; entry <= last; entry++, name += strlen(name) + 1)
            api_names[entry - api_entries] = name;
    }
    ApiHead *heads = api_heads + api_counts.types + api_counts.callbacks;
    // The manifest decides, not the runtime, so that a game behaves alike in all of them.
    for (int i = 0; i < api_counts.functions; i++)
        heads[i].function = !api_features[i] || feature_enabled(api_features[i]) ? api_functions[i] : NULL;
}

// Pushes the table at the part of the path before `end`.
static void push_table(lua_State *L, const char *path, const char *end) {
    lua_pushvalue(L, LUA_REGISTRYINDEX);
    while (path < end) {
        size_t length = strcspn(path, ".");
        luaL_getsubtable(L, -2, lua_pushlstring(L, path, length));
        lua_replace(L, -3);
        lua_pop(L, 1);
        path += length + 1;
    }
}

void script_push_table(lua_State *L, const char *path) {
    push_table(L, path, path + strlen(path));
}

void script_push_internal(lua_State *L, const char *name) {
    script_push_table(L, "internal");
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
}

static void set_path(lua_State *L, const char *path) {
    const char *dot = strrchr(path, '.');
    push_table(L, path, dot);
    lua_insert(L, -2);
    lua_setfield(L, -2, dot + 1);
    lua_pop(L, 1);
}

void script_define(lua_State *L, const char *path, lua_CFunction function) {
    lua_pushcfunction(L, function);
    set_path(L, path);
}

// Keeps a table from the names of a struct's or an enum's members to their numbers, under the type's address.
static void index_members(lua_State *L, const ApiEntry *type) {
    lua_createtable(L, 0, type->flags);
    for (int i = 1; i <= type->flags; i++) {
        lua_pushinteger(L, i);
        lua_setfield(L, -2, api_name(type + i));
    }
    lua_rawsetp(L, LUA_REGISTRYINDEX, type);
}

void binding_open(lua_State *L) {
    index_entries();
    for (int i = TYPE_OBJECT; i < api_counts.types; i++)
        (api_heads[i].entry->type == KIND_HANDLE ? handles_open : index_members)(L, api_heads[i].entry);

    script_push_table(L, "internal.callback_names");
    for (int i = 0; i < api_counts.callbacks; i++) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, api_name(api_heads[api_counts.types + i].entry));
    }
    lua_pop(L, 1);

    for (uint32_t i = 0; i < api_counts.functions; i++) {
        const ApiHead *head = api_function_head(i);
        const char *path = lua_pushfstring(L, "kiln.%s", api_name(head->entry));
        lua_pushlightuserdata(L, (void *)head);
        lua_pushcclosure(L, head->function ? direct_choose(head) : call_generic, 1);
        set_path(L, path);
        lua_pop(L, 1);
    }
}
