// The calls that a frame loop makes thousands of times. They work on Lua's stack directly, as a call into Lua's API
// for each number would double their time, and leave anything unusual to `call_generic`.
#include "core/error.h"
#include "script/binding.h"

#include <lobject.h>
#include <lstate.h>
#include <lualib.h>
#include <math.h>

#define INLINE static inline __attribute__((always_inline))

INLINE const ApiHead *called_head(StkId function) {
    return pvalue(&clCvalue(s2v(function))->upvalue[0]);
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

INLINE void check(lua_State *L, const ApiHead *head) {
    if (error_pending) call_check(&(Call){.L = L, .function = head->entry});
}

// object:set_position(x, y, z) and its like.
static int call_with_vec3(lua_State *L) {
    StkId base = L->ci->func.p;
    const ApiHead *head = called_head(base);
    float v[3];
    if (L->top.p != base + 5 || !ttislightuserdata(s2v(base + 1)) || !take_numbers(base + 2, 3, v))
        return call_generic(L);
    ((void (*)(kiln_object, kiln_vec3))head->function)(take_object(base + 1), (kiln_vec3){v[0], v[1], v[2]});
    check(L, head);
    return 0;
}

static int call_with_quat(lua_State *L) {
    StkId base = L->ci->func.p;
    const ApiHead *head = called_head(base);
    float q[4];
    if (L->top.p != base + 6 || !ttislightuserdata(s2v(base + 1)) || !take_numbers(base + 2, 4, q))
        return call_generic(L);
    ((void (*)(kiln_object, kiln_quat))head->function)(take_object(base + 1), (kiln_quat){q[0], q[1], q[2], q[3]});
    check(L, head);
    return 0;
}

// Any function of objects, floats and vectors that returns nothing, a float or a vector.
static int call_with_numbers(lua_State *L) {
    StkId next = L->ci->func.p + 1;
    const ApiHead *head = called_head(next - 1);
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
    check(L, head);
    int results = api_lanes(function->type);
    for (int i = 0; i < results; i++) push_number(L, slots[0].numbers[i] + 0.0f);
    return results;
}

lua_CFunction direct_choose(const ApiEntry *function) {
    if (function->type != TYPE_VOID && !api_lanes(function->type)) return call_generic;
    for (const ApiEntry *parameter = function + 1; parameter <= function + function->flags; parameter++)
        if (parameter->type < TYPE_FLOAT || parameter->type > TYPE_OBJECT ||
            parameter->flags & (MEMBER_LIST | MEMBER_OUT))
            return call_generic;
    bool setter = function->type == TYPE_VOID && function->flags == 2 && function[1].type == TYPE_OBJECT;
    return setter && function[2].type == TYPE_VEC3   ? call_with_vec3
           : setter && function[2].type == TYPE_QUAT ? call_with_quat
                                                     : call_with_numbers;
}

INLINE lua_Number first_number(lua_State *L) {
    StkId first = L->ci->func.p + 1;
    return first < L->top.p && ttisfloat(s2v(first)) ? fltvalue(s2v(first)) : luaL_checknumber(L, 1);
}

// The sine of the angle plus some quarter turns, within two units in the last place. The C library's branches on the
// quadrant, which no processor can predict in a loop over objects; this works out sine and cosine together, keeps
// them for the call that usually follows, and only then chooses.
static double sine(double angle, unsigned quarters) {
    typedef double Pair __attribute__((vector_size(16)));
    static double last, values[4] = {0, 1, 0, -1};
    static unsigned last_quarters;
    if (!(fabs(angle) < 1e5)) return quarters ? cos(angle) : sin(angle);
    if (angle != last) {
        // A quarter turn in three parts, whose multiples are exact.
        double turns = rint(angle * M_2_PI);
        double rest = angle - turns * 0x1.921fb544p0 - turns * 0x1.0b4611a6p-34 - turns * 0x1.3198a2e037073p-69;
        double z = rest * rest;
        // Taylor's series of both.
        Pair sum =
            (Pair){1.0 / 355687428096000, 1.0 / 20922789888000} * z - (Pair){1.0 / 1307674368000, 1.0 / 87178291200};
        sum = (sum * z + (Pair){1.0 / 6227020800, 1.0 / 479001600}) * z - (Pair){1.0 / 39916800, 1.0 / 3628800};
        sum = (sum * z + (Pair){1.0 / 362880, 1.0 / 40320}) * z - (Pair){1.0 / 5040, 1.0 / 720};
        sum = (sum * z + (Pair){1.0 / 120, 1.0 / 24}) * z - (Pair){1.0 / 6, 1.0 / 2};
        sum = (Pair){rest, 1} + (Pair){rest, 1} * (sum * z);
        values[0] = sum[0], values[1] = sum[1], values[2] = -sum[0], values[3] = -sum[1];
        last_quarters = (unsigned)(int)turns;
        last = angle;
    }
    return values[(last_quarters + quarters) & 3];
}

static int math_sin(lua_State *L) {
    push_number(L, sine(first_number(L), 0));
    return 1;
}

static int math_cos(lua_State *L) {
    push_number(L, sine(first_number(L), 1));
    return 1;
}

static int math_sqrt(lua_State *L) {
    push_number(L, sqrt(first_number(L)));
    return 1;
}

void direct_open_math(lua_State *L) {
    lua_getglobal(L, LUA_MATHLIBNAME);
    luaL_setfuncs(L, (luaL_Reg[]){{"sin", math_sin}, {"cos", math_cos}, {"sqrt", math_sqrt}, {0}}, 0);
    lua_pop(L, 1);
}
