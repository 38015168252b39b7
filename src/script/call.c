// A call from Lua to any function of the API: matches arguments to parameters, calls, and pushes the result.
#include "core/array.h"
#include "core/error.h"
#include "pack/pack.h"
#include "script/binding.h"

#include <string.h>

#define SCRATCH_KEPT_BYTES (8u << 20)
#define FIRST_OUT_CAPACITY 256
#define LAST_OUT_CAPACITY (1u << 20)

static const char scratch_key;

// Scratch memory is a userdata that a call takes out of the registry and puts back. So a call that raises an error
// leaks nothing, one made from a callback within another gets its own, and a steady frame makes no garbage.
void *call_scratch(Call *call, uint64_t bytes) {
    lua_State *L = call->L;
    int anchor = call->arguments + 1;
    if (bytes > SCRIPT_MEMORY_LIMIT) {
        lua_pushliteral(L, "a list is too long");
        call_refuse(call, NULL);
    }
    size_t size = ((size_t)bytes + 7) & ~(size_t)7;
    if (!call->scratch) {
        lua_rawgetp(L, LUA_REGISTRYINDEX, &scratch_key);
        call->scratch = lua_touserdata(L, -1);
        call->scratch_size = lua_rawlen(L, -1);
        lua_replace(L, anchor);
        lua_pushboolean(L, false);
        lua_rawsetp(L, LUA_REGISTRYINDEX, &scratch_key);
    }
    if (!call->scratch || call->scratch_used + size > call->scratch_size) {
        call->scratch_size += MAX(MAX(size, call->scratch_size), 1024);
        call->scratch = lua_newuserdatauv(L, call->scratch_size, 1);
        call->scratch_used = 0;
        lua_pushvalue(L, anchor);
        lua_setiuservalue(L, -2, 1);
        lua_replace(L, anchor);
    }
    call->scratch_used += size;
    return call->scratch + call->scratch_used - size;
}

static void keep_scratch(const Call *call) {
    if (!call->scratch || call->scratch_size > SCRATCH_KEPT_BYTES) return;
    lua_pushvalue(call->L, call->arguments + 1);
    lua_pushnil(call->L);
    lua_setiuservalue(call->L, -2, 1);
    lua_rawsetp(call->L, LUA_REGISTRYINDEX, &scratch_key);
}

static bool is_method(const ApiEntry *function) {
    return function->flags && function[1].flags & MEMBER_SELF;
}

static const char *push_place(lua_State *L, const Place *place) {
    // The fields of a descriptor that is an argument are named on their own.
    bool alone = !place->outer || (place->member && !place->outer->outer);
    const char *outer = alone ? "" : push_place(L, place->outer);
    if (!place->member) return lua_pushfstring(L, "%s[%d]", outer, place->item);
    return lua_pushfstring(L, alone ? "%s%s" : "%s.%s", outer, api_name(place->member));
}

[[noreturn]] void call_refuse(const Call *call, const Place *place) {
    lua_State *L = call->L;
    const char *problem = lua_tostring(L, -1), *name = api_name(call->function);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    name = is_method(call->function) ? luaL_gsub(L, name, ".", ":") : lua_pushfstring(L, "kiln.%s", name);
    if (place) problem = lua_pushfstring(L, "'%s' %s", push_place(L, place), problem);
    script_raise(L, "%s: %s", name, problem);
}

void call_check(const Call *call) {
    if (!error_pending) return;
    lua_pushstring(call->L, error_take());
    call_refuse(call, NULL);
}

// The commonest slips: object.move(...) and kiln.input:pressed(...).
static void check_punctuation(const Call *call) {
    lua_State *L = call->L;
    const ApiEntry *self = call->function + 1;
    if (is_method(call->function)) {
        bool named = lua_type(L, 1) == LUA_TSTRING && api_heads[self->type].entry->value;
        if (named || handle_at(L, 1, self->type)) return;
        lua_pushfstring(L, "needs its %s first; call it with a colon, not a dot",
                        api_name(api_heads[self->type].entry));
        call_refuse(call, NULL);
    }
    if (lua_type(L, 1) == LUA_TTABLE && luaL_getmetafield(L, 1, "module")) {
        lua_pushliteral(L, "call it with a dot, not a colon");
        call_refuse(call, NULL);
    }
}

// How many arguments, from `index` on, are the loose parts of this parameter; 0 if it is given as one value.
static int count_loose(const Call *call, const ApiEntry *parameter, int index) {
    lua_State *L = call->L;
    const ApiEntry *last = call->function + call->function->flags;
    int left = call->arguments - index + 1, lanes = api_lanes(parameter->type), type = lua_type(L, index);
    if (parameter->flags & MEMBER_LIST) {
        bool whole = type == LUA_TTABLE || type == LUA_TNIL || (type == LUA_TSTRING && lanes == 1);
        return parameter == last && !whole ? left : 0;
    }
    if (lanes < 2 || type != LUA_TNUMBER) return 0;
    if (parameter->flags & MEMBER_SPLAT && lua_type(L, index + 1) != LUA_TNUMBER) return 0;
    if (parameter->type != TYPE_COLOR) return lanes;
    // Alpha may be left out, so the numbers that the parameters after it take must be counted.
    int numbers = 0, needed = 0;
    while (numbers < left && lua_type(L, index + numbers) == LUA_TNUMBER) numbers++;
    for (const ApiEntry *next = parameter + 1; next <= last; next++) {
        bool scalar = next->type >= TYPE_INT && next->type <= TYPE_DOUBLE;
        if (!scalar && !api_lanes(next->type)) break;
        needed += scalar ? 1 : api_lanes(next->type);
    }
    return numbers == 4 + needed || (numbers == 4 && needed != 1) ? 4 : 3;
}

static void read_arguments(Call *call, ApiSlot *slots) {
    lua_State *L = call->L;
    int index = 1;
    for (int i = 1; i <= call->function->flags; i++) {
        const ApiEntry *parameter = call->function + i;
        Place place = {.member = parameter};
        bool given = index <= call->arguments, nil = !given || lua_isnil(L, index);
        uint8_t kind = api_heads[parameter->type].entry->type;
        if (parameter->flags & MEMBER_OUT) break;
        void *into = &slots[i];
        if (kind == KIND_STRUCT && !(parameter->flags & (MEMBER_POINTER | MEMBER_LIST))) {
            uint32_t size = api_size(parameter->type);
            into = slots[i].list.items = memset(call_scratch(call, size), 0, size);
        }
        // A nil that is written out is also false, or no handle.
        bool nil_is_zero = given && (parameter->type == TYPE_BOOL || kind == KIND_HANDLE);
        int loose = nil ? 0 : count_loose(call, parameter, index);
        if (loose)
            read_loose(call, &place, index, loose, into);
        else if (!nil)
            read_member(call, &place, index, parameter, into);
        else if (!(parameter->flags & MEMBER_OPTIONAL) && !nil_is_zero)
            read_mismatch(call, &place, given ? index : 0, parameter);
        index += MAX(loose, 1);
    }
    for (int extra = index; extra <= call->arguments; extra++)
        if (!lua_isnil(L, extra)) {
            int self = is_method(call->function);
            lua_pushfstring(L, "too many arguments: it takes %d here, not %d", index - 1 - self,
                            call->arguments - self);
            call_refuse(call, NULL);
        }
}

int call_generic(lua_State *L) {
    const ApiHead *head = lua_touserdata(L, lua_upvalueindex(1));
    const ApiEntry *function = head->entry, *last = function + function->flags;
    Call call = {.L = L, .function = function, .arguments = lua_gettop(L)};
    ApiSlot slots[API_MAX_SLOTS];
    memset(slots, 0, (function->flags + 1) * sizeof *slots);
    lua_pushnil(L);
    if (!head->function) {
        const char *feature = api_features[head - api_function_head(0)];
        if (feature_require(feature)) fail("the feature \"%s\" is new: restart the game to use it", feature);
        call_check(&call);
    }
    check_punctuation(&call);
    read_arguments(&call, slots);

    ApiEntry result = {.type = function->type};
    const void *value = slots;
    if (api_heads[result.type].entry->type == KIND_STRUCT)
        value = slots[0].list.items = call_scratch(&call, api_size(result.type));
    if (last != function && last->flags & MEMBER_OUT) {
        ApiList *list = &slots[function->flags].list;
        do {
            list->count = list->count ? list->count * 16 : FIRST_OUT_CAPACITY;
            list->items = call_scratch(&call, (uint64_t)list->count * api_size(last->type));
            api_thunks[function->value](head->function, slots);
        } while (slots[0].id >= list->count && list->count < LAST_OUT_CAPACITY && !error_pending);
        list->count = MIN(list->count, slots[0].id);
        result = *last;
        value = list;
    } else {
        api_thunks[function->value](head->function, slots);
    }
    call_check(&call);
    int results = push_loose(L, &result, value);
    keep_scratch(&call);
    return results;
}
