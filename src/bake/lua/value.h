// Reads what an asset's Lua file returned. A reader that meets the wrong thing fails, naming the key, and returns its
// fallback. Only the first failure is kept, so read every field and then look at `error_pending` once.
#pragma once

#include "bake/builder.h"

// Any Lua value, or nil, with the way to it. Lasts until the job ends.
typedef struct {
    Job *job;
    int slot;
    const char *where; // "uniforms.color", "lights[2]"
} Value;

typedef enum { VALUE_NIL, VALUE_BOOL, VALUE_NUMBER, VALUE_STRING, VALUE_TABLE, VALUE_OTHER } ValueType;

// Runs a file in the sandbox. It must return a table.
bool value_load(Job *job, const char *path, Value *table);

ValueType value_type(Value value);
// Fails with "WHERE ...": value_fail(size, "must be even").
bool value_fail(Value value, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Fails if it is nil, and returns it.
Value value_required(Value value);

// These take nil for an empty table.
Value value_field(Value table, const char *key);
uint32_t value_count(Value list);             // fails on a table with named keys or gaps
Value value_item(Value list, uint32_t index); // from 0
// Fails, with a suggestion, on a key that is not among the space-separated `keys`.
bool value_check_keys(Value table, const char *keys);
// The keys, sorted, with NULL after the last.
const char **value_keys(Value table);

// These take nil for the fallback. Numbers must be finite.
bool value_bool(Value value, bool fallback);
float value_number(Value value, float fallback);
float value_number_in(Value value, float fallback, float low, float high);
int32_t value_integer(Value value, int32_t fallback, int32_t low, int32_t high);
const char *value_string(Value value, const char *fallback);
// The index of a string among the space-separated `choices`.
uint32_t value_choice(Value value, uint32_t fallback, const char *choices);
// A list of `least` to `most` numbers. Returns how many; nil gives 0 and leaves `numbers` alone.
uint32_t value_numbers(Value value, float *numbers, uint32_t least, uint32_t most);
// { r, g, b }, { r, g, b, a }, "#rgb", "#rrggbb" or "#rrggbbaa", still sRGB. Alpha defaults to 1. Nil leaves `rgba`
// alone.
void value_color(Value value, float rgba[4]);
// Fails on numbers that were meant to go up to 255.
void value_check_colors(Value value, const float *channels, size_t count);
// job_refer for a string; nil gives NULL.
const char *value_asset(Value value, AssetKind kind);
// A flat list of numbers, or a list of lists of `least` to `width` numbers, padded with ones. Returns `width` numbers
// for each of `*count` rows, or NULL for nil.
float *value_rows(Value value, uint32_t least, uint32_t width, uint32_t *count);
// How many rows that would give, without reading them.
uint32_t value_row_count(Value value, uint32_t width);
