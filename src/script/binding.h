// What the parts of the table-driven binding share.
#pragma once

#include "script/script.h"
#include "script/tables.h"

// One call from Lua.
typedef struct {
    lua_State *L;
    const ApiEntry *function;
    int arguments; // their number; the stack slot after them keeps the scratch memory alive
    uint8_t *scratch;
    size_t scratch_used, scratch_size;
} Call;

// Where a value is among the arguments, for errors.
typedef struct Place {
    const struct Place *outer;
    const ApiEntry *member; // or NULL for an item of a list
    int item;
} Place;

// call.c
int call_generic(lua_State *L);
// Uninitialised memory that lasts until the call returns.
void *call_scratch(Call *call, uint64_t bytes);
// Raises "FUNCTION: 'PLACE' ..." with the problem on top of the stack.
[[noreturn]] void call_refuse(const Call *call, const Place *place);
void call_check(const Call *call);

// direct.c
lua_CFunction direct_choose(const ApiHead *head);
void direct_open_math(lua_State *L);

// read.c
[[noreturn]] void read_mismatch(const Call *call, const Place *place, int index, const ApiEntry *member);
// Reads the Lua value at an absolute index in the member's form.
void read_member(Call *call, const Place *place, int index, const ApiEntry *member, void *into);
// Reads a vector from `count` loose numbers, or a list from `count` loose values.
void read_loose(Call *call, const Place *place, int index, int count, ApiSlot *into);

// push.c
// Returns how many values it pushed: vectors are loose numbers.
int push_loose(lua_State *L, const ApiEntry *member, const void *value);

// handles.c
void handles_open(lua_State *L, const ApiEntry *type);
void handle_push(lua_State *L, uint8_t type, uint32_t id);
// 0 if the value is no handle of this type.
uint32_t handle_at(lua_State *L, int index, uint8_t type);

// binding.c
void binding_open(lua_State *L);

// allocator.c
void *script_allocate(void *data, void *block, size_t old_size, size_t size);
// Where the game's code was when memory was last refused, as "FILE:LINE: ".
extern char script_refusal_place[];
