// The description of the public API that tools/bindgen writes, and that drives every call between Lua and C.
#pragma once

#include <lua.h>
#include <stdint.h>

// Declared types follow these.
typedef enum {
    TYPE_VOID,
    TYPE_BOOL,
    TYPE_INT,
    TYPE_UINT,
    TYPE_DOUBLE,
    TYPE_STRING,
    TYPE_JSON,
    TYPE_FLOAT,
    TYPE_VEC2,
    TYPE_VEC3,
    TYPE_QUAT,
    TYPE_COLOR,
    TYPE_OBJECT,
} ApiType;

enum { KIND_BUILT_IN, KIND_HANDLE, KIND_ENUM, KIND_STRUCT };

enum {
    MEMBER_OPTIONAL = 1 << 0,
    MEMBER_POINTER = 1 << 1,
    MEMBER_LIST = 1 << 2,
    MEMBER_OUT = 1 << 3,     // a list that the function fills
    MEMBER_INDEX = 1 << 4,   // counts from 1 in Lua
    MEMBER_SPLAT = 1 << 5,   // one number may stand for the whole vector
    MEMBER_SELF = 1 << 6,    // of a method
    MEMBER_VERDICT = 1 << 7, // when it is false, its struct is nil
};

// The entries are the types, then the callbacks, then the functions: each a head followed by its members.
//            type     flags          value
//  type      KIND_    member count   size, or for a handle 1 + the number of the function that loads one
//  function  result   member count   thunk
//  member    ApiType  MEMBER_ bits   a field's offset or an enumerator's value
typedef struct {
    uint8_t type, flags;
    int16_t value;
} ApiEntry;

typedef struct {
    void *items;
    uint32_t count;
} ApiList;

// An argument or, in slot 0, the result. Structs lie elsewhere, at `list.items`.
typedef union {
    ApiList list;
    float numbers[4];
    uint32_t id;
    double widest;
} ApiSlot;

#define API_MAX_SLOTS 13

typedef void (*ApiFunction)(void);
typedef void (*ApiThunk)(ApiFunction function, ApiSlot *slots);

typedef struct {
    const ApiEntry *entry;
    ApiFunction function; // NULL if the game lacks its feature
} ApiHead;

typedef struct {
    uint16_t types, callbacks, functions;
} ApiCounts;

extern const ApiCounts api_counts;
extern const ApiEntry api_entries[];
extern const char api_name_text[]; // a zero-terminated name for each entry
extern const ApiFunction api_functions[];
extern const char *const api_features[]; // the one that each function needs, or NULL
extern const ApiThunk api_thunks[];
extern const char api_preludes[]; // zero-terminated chunk names and sources by turns
void api_open_modules(lua_State *L);

// Filled in at start-up, as pointers would compress badly.
extern const char *api_names[];
extern ApiHead api_heads[];

static inline const char *api_name(const ApiEntry *entry) {
    return api_names[entry - api_entries];
}

static inline const ApiHead *api_function_head(uint32_t number) {
    return &api_heads[api_counts.types + api_counts.callbacks + number];
}

// How many numbers make a float or a vector; 0 for other types.
static inline int api_lanes(uint8_t type) {
    return type == TYPE_COLOR ? 4 : type >= TYPE_FLOAT && type <= TYPE_QUAT ? type - TYPE_FLOAT + 1 : 0;
}

static inline uint32_t api_size(uint8_t type) {
    const ApiEntry *head = api_heads[type].entry;
    return head->type == KIND_HANDLE ? sizeof(uint32_t) : (uint32_t)head->value;
}
