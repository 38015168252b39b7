// Handles in Lua. An object is a light userdata that holds its id, so it costs no memory. Any other handle is a full
// userdata, the same one for the same id. Both kinds compare equal and serve as table keys.
#include "script/binding.h"

typedef struct {
    const ApiEntry *type;
    uint32_t id;
} Box;

// See cmake/libraries/lua.methods.h.
const void *lua_object_methods;

uint32_t handle_at(lua_State *L, int index, uint8_t type) {
    const Box *box = lua_touserdata(L, index);
    if (lua_islightuserdata(L, index)) return type == TYPE_OBJECT ? (uint32_t)(uintptr_t)box : 0;
    return box && lua_rawlen(L, index) == sizeof *box && box->type == api_heads[type].entry ? box->id : 0;
}

void handle_push(lua_State *L, uint8_t type, uint32_t id) {
    const ApiEntry *entry = api_heads[type].entry;
    if (!id) {
        lua_pushnil(L);
    } else if (type == TYPE_OBJECT) {
        lua_pushlightuserdata(L, (void *)(uintptr_t)id);
    } else {
        lua_rawgetp(L, LUA_REGISTRYINDEX, entry);
        if (lua_rawgeti(L, -1, id) == LUA_TNIL) {
            lua_pop(L, 1);
            *(Box *)lua_newuserdatauv(L, sizeof(Box), 0) = (Box){entry, id};
            lua_rawgetp(L, LUA_REGISTRYINDEX, api_name(entry));
            lua_setmetatable(L, -2);
            lua_pushvalue(L, -1);
            lua_rawseti(L, -3, id);
        }
        lua_remove(L, -2);
    }
}

void script_push_object(lua_State *L, kiln_object object) {
    handle_push(L, TYPE_OBJECT, object.id);
}

kiln_object script_to_object(lua_State *L, int index) {
    luaL_argexpected(L, lua_islightuserdata(L, index), index, "object");
    return (kiln_object){handle_at(L, index, TYPE_OBJECT)};
}

static int handle_to_string(lua_State *L) {
    const Box *box = lua_touserdata(L, 1);
    lua_Integer id = lua_islightuserdata(L, 1) ? (uint32_t)(uintptr_t)box : box->id;
    lua_pushfstring(L, "%s: %I", lua_tostring(L, lua_upvalueindex(1)), id);
    return 1;
}

static int refuse_field(lua_State *L) {
    const char *noun = lua_tostring(L, lua_upvalueindex(1)), *key = luaL_tolstring(L, 2, NULL);
    const char *setter = lua_pushfstring(L, "set_%s", key);
    luaL_getmetafield(L, 1, "__index");
    lua_pushvalue(L, -2);
    if (lua_rawget(L, -2) != LUA_TNIL)
        script_raise(L, "cannot set the field '%s' of this %s; call %s:%s(...)", key, noun, noun, setter);
    script_raise(L, "cannot set the field '%s' of this %s; keep your data in a table, where it can be the key", key,
                 noun);
}

void handles_open(lua_State *L, const ApiEntry *type) {
    const char *noun = api_name(type);
    int top = lua_gettop(L), metatable = top + 1;
    lua_createtable(L, 0, 8);
    script_push_table(L, lua_pushfstring(L, "kiln.%s", noun));
    const void *methods = lua_topointer(L, -1);
    lua_setfield(L, metatable, "__index");
    lua_pushstring(L, noun);
    lua_setfield(L, metatable, "__name");
    lua_pushstring(L, noun);
    lua_setfield(L, metatable, "__metatable");
    lua_pushvalue(L, metatable);
    lua_pushstring(L, noun);
    luaL_setfuncs(L, (luaL_Reg[]){{"__tostring", handle_to_string}, {"__newindex", refuse_field}, {}}, 1);

    if (type == api_heads[TYPE_OBJECT].entry) {
        lua_object_methods = methods;
        lua_pushlightuserdata(L, NULL);
        lua_pushvalue(L, metatable);
        lua_setmetatable(L, -2);
    } else {
        // The registry keeps the metatable under the address of the noun, and the boxes under that of the type.
        lua_rawsetp(L, LUA_REGISTRYINDEX, noun);
        lua_newtable(L);
        lua_newtable(L);
        lua_pushliteral(L, "v");
        lua_setfield(L, -2, "__mode");
        lua_setmetatable(L, -2);
        lua_rawsetp(L, LUA_REGISTRYINDEX, type);
    }
    lua_settop(L, top);
}
