// Turns Lua values into C ones, or says what is wrong with them. Tables are read raw, so no game code runs meanwhile.
#include "core/array.h"
#include "core/values.h"
#include "kiln/math.h"
#include "script/binding.h"

#include <string.h>

static const char *article(const char *noun) {
    return strchr("aeio", noun[0]) ? "an" : "a";
}

static const char *push_description(lua_State *L, int index) {
    int type = lua_type(L, index);
    if (type == LUA_TSTRING && lua_rawlen(L, index) <= 40)
        return lua_pushfstring(L, "the string \"%s\"", lua_tostring(L, index));
    if (type == LUA_TNIL || type == LUA_TBOOLEAN || type == LUA_TNUMBER) return luaL_tolstring(L, index, NULL);
    if (type == LUA_TTABLE && lua_rawlen(L, index))
        return lua_pushfstring(L, "a list of %d", (int)lua_rawlen(L, index));
    const char *noun =
        luaL_getmetafield(L, index, "__name") == LUA_TSTRING ? lua_tostring(L, -1) : lua_typename(L, type);
    return lua_pushfstring(L, "%s %s", article(noun), noun);
}

// An index of 0 is a missing argument.
[[noreturn]] void read_mismatch(const Call *call, const Place *place, int index, const ApiEntry *member) {
    static const char *const built_in[] = {
        [TYPE_BOOL] = "true or false",
        [TYPE_INT] = "a whole number of 32 bits",
        [TYPE_UINT] = "a whole number from 0 to 4294967295",
        [TYPE_DOUBLE] = "a number",
        [TYPE_STRING] = "a string",
        [TYPE_JSON] = "a value",
        [TYPE_FLOAT] = "a number",
        [TYPE_VEC2] = "2 numbers",
        [TYPE_VEC3] = "3 numbers",
        [TYPE_QUAT] = "a quaternion's 4 numbers, or a table of 3 angles",
        [TYPE_COLOR] = "3 or 4 numbers, or \"#rrggbb\"",
    };
    lua_State *L = call->L;
    const ApiEntry *type = api_heads[member->type].entry;
    const char *wanted = member->flags & MEMBER_LIST    ? "a list"
                         : member->flags & MEMBER_INDEX ? "a whole number from 1"
                         : type->type == KIND_BUILT_IN  ? built_in[member->type]
                         : type->type == KIND_ENUM      ? "a string"
                         : type->type == KIND_STRUCT ? "a table"
                                                     : lua_pushfstring(L, "%s %s%s", article(api_name(type)),
                                                                       api_name(type), type->value ? " or a name" : "");
    if (index && api_lanes(member->type) > 1 && !(member->flags & MEMBER_LIST) && lua_istable(L, index) &&
        !lua_rawlen(L, index))
        lua_pushfstring(L, "must be %s, and this table lacks one", wanted);
    else if (index)
        lua_pushfstring(L, "must be %s, not %s", wanted, push_description(L, index));
    else
        lua_pushfstring(L, "is missing: it must be %s", wanted);
    call_refuse(call, place);
}

// The member of a struct or an enum that the value at `index` names.
static const ApiEntry *find_member(const Call *call, const Place *place, int index, const ApiEntry *type) {
    lua_State *L = call->L;
    lua_rawgetp(L, LUA_REGISTRYINDEX, type);
    lua_pushvalue(L, index);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        script_push_internal(L, "advise");
        lua_pushvalue(L, index);
        lua_pushvalue(L, -4);
        lua_call(L, 2, 1);
        bool field = type->type == KIND_STRUCT, argument = field && !place->outer;
        lua_pushfstring(L,
                        argument ? "there is no field %s"
                        : field  ? "has no field %s"
                                 : "cannot be %s",
                        lua_tostring(L, -1));
        call_refuse(call, argument ? NULL : place);
    }
    const ApiEntry *member = type + lua_tointeger(L, -1);
    lua_pop(L, 2);
    return member;
}

// From {1, 2, 3} or {x = 1, y = 2, z = 3}.
static bool read_vector_table(lua_State *L, int index, uint8_t type, float *numbers) {
    size_t length = lua_rawlen(L, index);
    int count = 0;
    for (; count < 4; count++) {
        if (!length) lua_pushlstring(L, &(type == TYPE_COLOR ? "rgba" : "xyzw")[count], 1);
        int found = length ? lua_rawgeti(L, index, count + 1) : lua_rawget(L, index);
        numbers[count] = (float)lua_tonumber(L, -1);
        lua_pop(L, 1);
        if (found == LUA_TNIL) break;
        if (found != LUA_TNUMBER) return false;
    }
    if (count == 3 && type == TYPE_COLOR) numbers[count++] = 1;
    if (count == 3 && type == TYPE_QUAT && length) {
        kiln_quat rotation = kiln_quat_angles(numbers[0], numbers[1], numbers[2]);
        memcpy(numbers, &rotation, sizeof rotation);
        count++;
    }
    return count == api_lanes(type) && length <= 4;
}

static bool read_numbers(lua_State *L, int index, const ApiEntry *member, void *into) {
    float numbers[4];
    int found = lua_type(L, index), lanes = api_lanes(member->type);
    if (found == LUA_TNUMBER && (lanes == 1 || member->flags & MEMBER_SPLAT))
        numbers[0] = numbers[1] = numbers[2] = numbers[3] = (float)lua_tonumber(L, index);
    else if (!(found == LUA_TSTRING && member->type == TYPE_COLOR && color_parse(lua_tostring(L, index), numbers)) &&
             !(found == LUA_TTABLE && lanes > 1 && read_vector_table(L, index, member->type, numbers)))
        return false;
    memcpy(into, numbers, lanes * sizeof *numbers);
    return true;
}

static void read_struct(Call *call, const Place *place, int index, const ApiEntry *type, uint8_t *into) {
    lua_State *L = call->L;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int key = lua_gettop(L) + 1;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        const ApiEntry *field = find_member(call, place, key, type);
        read_member(call, &(Place){place, field, 0}, key + 1, field, into + field->value);
        // A zero that is written out is a real one, not the default.
        for (int lane = 0; lane < api_lanes(field->type) && !(field->flags & MEMBER_LIST); lane++) {
            float *number = (float *)(into + field->value) + lane;
            if (*number == 0) *number = KILN_ZERO;
        }
    }
}

static bool read_handle(Call *call, int index, uint8_t type, uint32_t *id) {
    int loader = api_heads[type].entry->value;
    const ApiHead *head = loader && lua_type(call->L, index) == LUA_TSTRING ? api_function_head(loader - 1) : NULL;
    if (!head || !head->function) return (*id = handle_at(call->L, index, type)) != 0;
    ApiSlot slots[2] = {[1].list.items = (void *)lua_tostring(call->L, index)};
    api_thunks[head->entry->value](head->function, slots);
    call_check(call);
    *id = slots[0].id;
    return true;
}

static bool read_integer(lua_State *L, int index, const ApiEntry *member, uint32_t *into) {
    int whole;
    lua_Integer number = lua_tointegerx(L, index, &whole), first = member->flags & MEMBER_INDEX ? 1 : 0;
    *into = (uint32_t)number - (uint32_t)first;
    return whole && (member->type == TYPE_INT ? number == (int32_t)number : number >= first && number <= UINT32_MAX);
}

static bool read_value(Call *call, const Place *place, int index, const ApiEntry *member, void *into) {
    lua_State *L = call->L;
    const ApiEntry *type = api_heads[member->type].entry;
    int found = lua_type(L, index);
    if (api_lanes(member->type)) return read_numbers(L, index, member, into);
    if (type->type == KIND_HANDLE) return read_handle(call, index, member->type, into);
    if (member->type == TYPE_JSON) {
        script_push_internal(L, "encode_json");
        lua_pushvalue(L, index);
        lua_call(L, 1, 1);
        lua_replace(L, index);
        *(const char **)into = lua_tostring(L, index);
        return true;
    }
    if (type->type == KIND_ENUM && found == LUA_TSTRING)
        *(int *)into = find_member(call, place, index, type)->value;
    else if (type->type == KIND_STRUCT && found == LUA_TTABLE)
        read_struct(call, place, index, type, memset(into, 0, type->value));
    else if (member->type == TYPE_BOOL && found == LUA_TBOOLEAN)
        *(bool *)into = lua_toboolean(L, index);
    else if (member->type == TYPE_DOUBLE && found == LUA_TNUMBER)
        *(double *)into = lua_tonumber(L, index);
    // Only an argument's slot can keep the text of a number alive.
    else if (member->type == TYPE_STRING &&
             (found == LUA_TSTRING || (found == LUA_TNUMBER && index <= call->arguments)))
        *(const char **)into = lua_tostring(L, index);
    else
        return (member->type == TYPE_INT || member->type == TYPE_UINT) && found == LUA_TNUMBER &&
               read_integer(L, index, member, into);
    return true;
}

// The items are in the table at `index` or, if loose, on the stack from there.
static void read_list(Call *call, const Place *place, int index, uint64_t count, bool loose, ApiList *list) {
    ApiEntry item = {place->member->type, place->member->flags & (MEMBER_INDEX | MEMBER_SPLAT), 0};
    size_t size = api_size(item.type);
    uint8_t *items = call_scratch(call, MIN(count, UINT32_MAX) * size);
    int top = lua_gettop(call->L);
    for (int i = 0; i < (int)count; i++) {
        if (!loose) lua_rawgeti(call->L, index, i + 1);
        read_member(call, &(Place){place, NULL, i + 1}, loose ? index + i : top + 1, &item, items + i * size);
        lua_settop(call->L, top);
    }
    list->items = count ? items : NULL;
    list->count = (uint32_t)count;
}

void read_member(Call *call, const Place *place, int index, const ApiEntry *member, void *into) {
    lua_State *L = call->L;
    int found = lua_type(L, index);
    if (member->flags & MEMBER_LIST) {
        if (found == LUA_TTABLE) {
            read_list(call, place, index, lua_rawlen(L, index), false, into);
            return;
        }
        ApiList *list = into;
        list->items = call_scratch(call, sizeof(kiln_color));
        list->count = 3;
        if (found == LUA_TSTRING && member->type == TYPE_FLOAT && color_parse(lua_tostring(L, index), list->items))
            return;
        read_mismatch(call, place, index, member);
    }
    if (member->flags & MEMBER_POINTER) {
        if (found == LUA_TBOOLEAN && !lua_toboolean(L, index)) return;
        uint32_t size = api_size(member->type);
        into = *(void **)into = memset(call_scratch(call, size), 0, size);
        if (found == LUA_TBOOLEAN) return;
    }
    if (!read_value(call, place, index, member, into)) read_mismatch(call, place, index, member);
}

void read_loose(Call *call, const Place *place, int index, int count, ApiSlot *into) {
    if (place->member->flags & MEMBER_LIST) {
        read_list(call, place, index, count, true, &into->list);
        return;
    }
    into->numbers[3] = 1;
    for (int i = 0; i < count; i++) {
        int at = index + i <= call->arguments ? index + i : 0;
        if (!at || lua_type(call->L, at) != LUA_TNUMBER) {
            char lane[] = {(place->member->type == TYPE_COLOR ? "rgba" : "xyzw")[i], 0};
            const char *given = at ? push_description(call->L, at) : "nothing";
            lua_pushfstring(call->L, "needs a number for its %s, but got %s", lane, given);
            call_refuse(call, place);
        }
        into->numbers[i] = (float)lua_tonumber(call->L, at);
    }
}
