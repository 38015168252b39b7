// The calls that a frame loop makes thousands of times. They work on Lua's stack directly, as a call into Lua's API
// for each number would double their time, and leave anything unusual to `call_generic`.
#include "core/error.h"
#include "core/trig.h"
#include "kiln/inline.h"
#include "script/binding.h"

#include <lobject.h>
#include <lstate.h>
#include <lualib.h>
#include <math.h>

#define INLINE static inline __attribute__((always_inline))

INLINE const ApiHead *called_head(lua_State *L) {
    return pvalue(&clCvalue(s2v(L->ci->func.p))->upvalue[0]);
}

INLINE bool take_number(StkId from, float *number) {
    const TValue *value = s2v(from);
    if (ttisfloat(value))
        *number = (float)fltvalue(value);
    else if (ttisinteger(value))
        *number = (float)(lua_Number)ivalue(value);
    else
        return false;
    return true;
}

// Written out, so that a constant count leaves no loop and the numbers stay in registers.
INLINE bool take_numbers(StkId from, int count, float *numbers) {
    return take_number(from, numbers) && (count < 2 || take_number(from + 1, numbers + 1)) &&
           (count < 3 || take_number(from + 2, numbers + 2)) && (count < 4 || take_number(from + 3, numbers + 3));
}

INLINE kiln_object take_object(StkId from) {
    return (kiln_object){(uint32_t)(uintptr_t)pvalue(s2v(from))};
}

INLINE void push_number(lua_State *L, lua_Number number) {
    setfltvalue(s2v(L->top.p), number);
    L->top.p++;
}

INLINE void check(lua_State *L) {
    if (error_pending) call_check(&(Call){.L = L, .function = called_head(L)->entry});
}

// Whether the arguments are an object and just so many numbers.
INLINE bool take_setting(lua_State *L, kiln_object *object, int count, float *numbers) {
    StkId first = L->ci->func.p + 1;
    if (L->top.p != first + 1 + count || !ttislightuserdata(s2v(first))) return false;
    *object = take_object(first);
    return take_numbers(first + 1, count, numbers);
}

// These two are named, and not called by pointer, so that the numbers need not pass through memory.
static int set_position(lua_State *L) {
    kiln_object object;
    float v[3];
    if (!take_setting(L, &object, 3, v)) return call_generic(L);
    kiln_object_set_position(object, (kiln_vec3){v[0], v[1], v[2]});
    check(L);
    return 0;
}

static int set_rotation(lua_State *L) {
    kiln_object object;
    float q[4];
    if (!take_setting(L, &object, 4, q)) return call_generic(L);
    kiln_object_set_rotation(object, (kiln_quat){q[0], q[1], q[2], q[3]});
    check(L);
    return 0;
}

// object:move(x, y, z) and its like.
static int call_with_vec3(lua_State *L) {
    kiln_object object;
    float v[3];
    if (!take_setting(L, &object, 3, v)) return call_generic(L);
    ((void (*)(kiln_object, kiln_vec3))called_head(L)->function)(object, (kiln_vec3){v[0], v[1], v[2]});
    check(L);
    return 0;
}

// Any function of objects, floats and vectors that returns nothing, a float or a vector.
static int call_with_numbers(lua_State *L) {
    StkId next = L->ci->func.p + 1;
    const ApiHead *head = called_head(L);
    const ApiEntry *function = head->entry;
    ApiSlot slots[API_MAX_SLOTS];
    for (int i = 1; i <= function->flags; i++) {
        int lanes = api_lanes(function[i].type), width = lanes ? lanes : 1;
        if (L->top.p - next < width ||
            !(lanes ? take_numbers(next, lanes, slots[i].numbers) : ttislightuserdata(s2v(next))))
            return call_generic(L);
        if (!lanes) slots[i].id = take_object(next).id;
        next += width;
    }
    if (next != L->top.p) return call_generic(L);
    api_thunks[function->value](head->function, slots);
    check(L);
    int results = api_lanes(function->type);
    for (int i = 0; i < results; i++) push_number(L, slots[0].numbers[i] + 0.0f);
    return results;
}

lua_CFunction direct_choose(const ApiHead *head) {
    const ApiEntry *function = head->entry;
    if (head->function == (ApiFunction)kiln_object_set_position) return set_position;
    if (head->function == (ApiFunction)kiln_object_set_rotation) return set_rotation;
    if (function->type != TYPE_VOID && !api_lanes(function->type)) return call_generic;
    for (const ApiEntry *parameter = function + 1; parameter <= function + function->flags; parameter++)
        if (parameter->type < TYPE_FLOAT || parameter->type > TYPE_OBJECT ||
            parameter->flags & (MEMBER_LIST | MEMBER_OUT))
            return call_generic;
    bool setter = function->type == TYPE_VOID && function->flags == 2 && function[1].type == TYPE_OBJECT;
    return setter && function[2].type == TYPE_VEC3 ? call_with_vec3 : call_with_numbers;
}

INLINE lua_Number first_number(lua_State *L) {
    StkId first = L->ci->func.p + 1;
    return first < L->top.p && ttisfloat(s2v(first)) ? fltvalue(s2v(first)) : luaL_checknumber(L, 1);
}

static int math_sin(lua_State *L) {
    push_number(L, sine_turned(first_number(L), 0));
    return 1;
}

static int math_cos(lua_State *L) {
    push_number(L, sine_turned(first_number(L), 1));
    return 1;
}

static int math_sqrt(lua_State *L) {
    push_number(L, sqrt(first_number(L)));
    return 1;
}

void direct_open_math(lua_State *L) {
    lua_getglobal(L, LUA_MATHLIBNAME);
    luaL_setfuncs(L, (luaL_Reg[]){{"sin", math_sin}, {"cos", math_cos}, {"sqrt", math_sqrt}, {}}, 0);
    lua_pop(L, 1);
}
