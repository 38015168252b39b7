// Turns C values into Lua ones.
#include "script/binding.h"

static void push_float(lua_State *L, float number) {
    // The sum turns KILN_ZERO into a plain zero.
    lua_pushnumber(L, number + 0.0f);
}

static void push_member(lua_State *L, const ApiEntry *member, const void *value);

static void push_struct(lua_State *L, const ApiEntry *type, const uint8_t *value) {
    if (!value || (type[1].flags & MEMBER_VERDICT && !*(const bool *)value)) {
        lua_pushnil(L);
        return;
    }
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_createtable(L, 0, type->flags);
    for (const ApiEntry *field = type + 1; field <= type + type->flags; field++) {
        push_member(L, field, value + field->value);
        lua_setfield(L, -2, api_name(field));
    }
}

static void push_enum(lua_State *L, const ApiEntry *type, int value) {
    const char *name = NULL;
    for (int i = type->flags; i > 0; i--)
        if (type[i].value == value) name = api_name(type + i);
    lua_pushstring(L, name);
}

static void push_list(lua_State *L, const ApiEntry *member, const ApiList *list) {
    ApiEntry item = {member->type, member->flags & MEMBER_INDEX, 0};
    lua_createtable(L, (int)list->count, 0);
    for (uint32_t i = 0; i < list->count; i++) {
        push_member(L, &item, (const uint8_t *)list->items + i * api_size(item.type));
        lua_rawseti(L, -2, i + 1);
    }
}

static void push_json(lua_State *L, const char *text) {
    script_push_internal(L, "decode_json");
    lua_pushstring(L, text && *text ? text : "null");
    lua_call(L, 1, 1);
}

// A list of numbers that also answers to x, y and z.
static void push_vector_table(lua_State *L, int lanes, const float *numbers) {
    lua_createtable(L, lanes, 0);
    for (int i = 0; i < lanes; i++) {
        push_float(L, numbers[i]);
        lua_rawseti(L, -2, i + 1);
    }
    luaL_setmetatable(L, "vector");
}

static void push_member(lua_State *L, const ApiEntry *member, const void *value) {
    const ApiEntry *type = api_heads[member->type].entry;
    if (member->flags & (MEMBER_LIST | MEMBER_OUT))
        push_list(L, member, value);
    else if (type->type == KIND_STRUCT)
        push_struct(L, type, member->flags & MEMBER_POINTER ? *(const void *const *)value : value);
    else if (type->type == KIND_ENUM)
        push_enum(L, type, *(const int *)value);
    else if (type->type == KIND_HANDLE)
        handle_push(L, member->type, *(const uint32_t *)value);
    else if (member->type == TYPE_BOOL)
        lua_pushboolean(L, *(const bool *)value);
    else if (member->type == TYPE_INT)
        lua_pushinteger(L, *(const int32_t *)value);
    else if (member->type == TYPE_UINT)
        lua_pushinteger(L, (lua_Integer) * (const uint32_t *)value + (member->flags & MEMBER_INDEX ? 1 : 0));
    else if (member->type == TYPE_DOUBLE)
        lua_pushnumber(L, *(const double *)value);
    else if (member->type == TYPE_STRING)
        lua_pushstring(L, *(const char *const *)value);
    else if (member->type == TYPE_JSON)
        push_json(L, *(const char *const *)value);
    else if (member->type == TYPE_FLOAT)
        push_float(L, *(const float *)value);
    else
        push_vector_table(L, api_lanes(member->type), value);
}

int push_loose(lua_State *L, const ApiEntry *member, const void *value) {
    int lanes = member->flags & (MEMBER_LIST | MEMBER_OUT) ? 0 : api_lanes(member->type);
    for (int i = 0; i < lanes; i++) push_float(L, ((const float *)value)[i]);
    if (lanes || member->type == TYPE_VOID) return lanes;
    push_member(L, member, value);
    return 1;
}
