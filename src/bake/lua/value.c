// A Value is a slot on the sandbox's stack. Tables are read raw, so no code of the author's runs here.
#include "bake/lua/value.h"

#include "bake/graph/job.h"
#include "bake/lua/sandbox.h"
#include "core/values.h"

#include <math.h>
#include <stdlib.h>

bool value_load(Job *job, const char *path, Value *table) {
    *table = (Value){job, 0, ""};
    if (!sandbox_run(job, path)) return false;
    if (!lua_istable(sandbox_lua(job), -1)) return job_fail_at(job, "%s: it must end with `return { ... }`", path);
    table->slot = lua_gettop(sandbox_lua(job));
    return true;
}

ValueType value_type(Value value) {
    switch (value.slot ? lua_type(sandbox_lua(value.job), value.slot) : LUA_TNIL) {
    case LUA_TNIL: return VALUE_NIL;
    case LUA_TBOOLEAN: return VALUE_BOOL;
    case LUA_TNUMBER: return VALUE_NUMBER;
    case LUA_TSTRING: return VALUE_STRING;
    case LUA_TTABLE: return VALUE_TABLE;
    default: return VALUE_OTHER;
    }
}

bool value_fail(Value value, const char *format, ...) {
    Blob cause = {};
    va_list arguments;
    va_start(arguments, format);
    blob_vformat(&cause, format, arguments);
    va_end(arguments);
    fail("%s %s", *value.where ? value.where : "the table", blob_string(&cause));
    array_free(&cause);
    return false;
}

Value value_required(Value value) {
    if (value_type(value) == VALUE_NIL) value_fail(value, "is missing");
    return value;
}

// The Lua state if the value is of that type. NULL for nil, and with an error for anything else.
static lua_State *expect(Value value, ValueType type, const char *wanted) {
    if (value_type(value) == VALUE_NIL) return NULL;
    lua_State *lua = sandbox_lua(value.job);
    if (value_type(value) != type)
        value_fail(value, "must be %s, not a %s", wanted, lua_typename(lua, lua_type(lua, value.slot)));
    else if (!lua_checkstack(lua, 4))
        value_fail(value, "holds too many values");
    else
        return lua;
    return NULL;
}

Value value_field(Value table, const char *key) {
    Value field = {table.job, 0, job_format(table.job, "%s%s%s", table.where, *table.where ? "." : "", key)};
    lua_State *lua = expect(table, VALUE_TABLE, "a table");
    if (lua) {
        lua_pushstring(lua, key);
        lua_rawget(lua, table.slot);
        field.slot = lua_gettop(lua);
    }
    return field;
}

Value value_item(Value list, uint32_t index) {
    Value item = {list.job, 0, job_format(list.job, "%s[%u]", list.where, index + 1)};
    lua_State *lua = expect(list, VALUE_TABLE, "a list");
    if (lua) {
        lua_rawgeti(lua, list.slot, (lua_Integer)index + 1);
        item.slot = lua_gettop(lua);
    }
    return item;
}

uint32_t value_count(Value list) {
    lua_State *lua = expect(list, VALUE_TABLE, "a list");
    if (!lua) return 0;
    lua_Integer count = 0, highest = 0;
    bool is_list = true;
    for (lua_pushnil(lua); lua_next(lua, list.slot); lua_pop(lua, 1), count++) {
        lua_Integer key = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        is_list &= key > 0;
        highest = MAX(highest, key);
    }
    if (!is_list || highest != count)
        return value_fail(list, "must be a list that counts from 1, with no gaps and no named keys");
    return (uint32_t)count;
}

const char **value_keys(Value table) {
    ARRAY(const char *) keys = {};
    lua_State *lua = expect(table, VALUE_TABLE, "a table");
    if (lua) {
        for (lua_pushnil(lua); lua_next(lua, table.slot); lua_pop(lua, 1)) {
            if (lua_type(lua, -2) == LUA_TSTRING)
                *array_push(&keys) = lua_tostring(lua, -2);
            else
                value_fail(table, "has an item with no name: write `name = value`");
        }
    }
    array_push(&keys);
    qsort(keys.items, keys.count - 1, sizeof *keys.items, compare_texts);
    return job_keep(table.job, keys.items);
}

// A suggestion, or else all the choices.
static const char *advice(Job *job, const char *word, const char *choices) {
    const char *suggestion = did_you_mean(job, word, choices);
    if (*suggestion) return suggestion;
    Blob list = {};
    blob_format(&list, "%s", word_first(choices).length ? "; the choices are" : "; there are none");
    for (Word choice = word_first(choices); choice.length; choice = word_next(choice))
        blob_format(&list, " %.*s%s", (int)choice.length, choice.text, word_next(choice).length ? "," : "");
    return job_keep(job, list.items);
}

bool value_check_keys(Value table, const char *keys) {
    for (const char **key = value_keys(table); *key; key++)
        if (words_index(keys, word_of(*key)) < 0)
            return value_fail(value_field(table, *key), "is not a known key%s", advice(table.job, *key, keys));
    return !error_pending;
}

bool value_bool(Value value, bool fallback) {
    lua_State *lua = expect(value, VALUE_BOOL, "true or false");
    return lua ? lua_toboolean(lua, value.slot) : fallback;
}

float value_number(Value value, float fallback) {
    lua_State *lua = expect(value, VALUE_NUMBER, "a number");
    float number = lua ? (float)lua_tonumber(lua, value.slot) : fallback;
    return !lua || isfinite(number) || value_fail(value, "must be a finite number") ? number : fallback;
}

float value_number_in(Value value, float fallback, float low, float high) {
    float number = value_number(value, fallback);
    if (value_type(value) == VALUE_NIL || (number >= low && number <= high)) return number;
    value_fail(value, "must be from %g to %g, not %g", low, high, number);
    return fallback;
}

int32_t value_integer(Value value, int32_t fallback, int32_t low, int32_t high) {
    lua_State *lua = expect(value, VALUE_NUMBER, "a number");
    if (!lua) return fallback;
    double number = lua_tonumber(lua, value.slot);
    if (number >= low && number <= high && number == floor(number)) return (int32_t)number;
    value_fail(value, "must be a whole number from %d to %d, not %.14g", low, high, number);
    return fallback;
}

const char *value_string(Value value, const char *fallback) {
    lua_State *lua = expect(value, VALUE_STRING, "a string");
    return lua ? lua_tostring(lua, value.slot) : fallback;
}

uint32_t value_choice(Value value, uint32_t fallback, const char *choices) {
    const char *text = value_string(value, NULL);
    int index = text ? words_index(choices, word_of(text)) : -1;
    if (text && index < 0) value_fail(value, "cannot be \"%s\"%s", text, advice(value.job, text, choices));
    return index < 0 ? fallback : (uint32_t)index;
}

// Leaves nothing on the stack, and makes no text unless it must, as lists may hold millions of numbers.
static bool read_numbers(Value list, float *numbers, uint32_t count) {
    lua_State *lua = sandbox_lua(list.job);
    for (uint32_t i = 0; i < count; i++) {
        bool is_number = lua_rawgeti(lua, list.slot, i + 1) == LUA_TNUMBER;
        numbers[i] = is_number ? (float)lua_tonumber(lua, -1) : NAN;
        lua_pop(lua, 1);
        if (!isfinite(numbers[i])) {
            numbers[i] = value_number(value_required(value_item(list, i)), 0);
            return false;
        }
    }
    return true;
}

uint32_t value_numbers(Value value, float *numbers, uint32_t least, uint32_t most) {
    if (!expect(value, VALUE_TABLE, "a list of numbers")) return 0;
    uint32_t count = value_count(value);
    if (least == most && count != least) return value_fail(value, "must have %u numbers, not %u", least, count);
    if (count < least || count > most)
        return value_fail(value, "must have %u to %u numbers, not %u", least, most, count);
    return read_numbers(value, numbers, count) ? count : 0;
}

void value_check_colors(Value value, const float *channels, size_t count) {
    for (size_t i = 0; i < count && !error_pending; i++)
        if (channels[i] > BRIGHTEST_CHANNEL) value_fail(value, TOO_BRIGHT, channels[i]);
}

void value_color(Value value, float rgba[4]) {
    if (value_type(value) != VALUE_STRING) {
        if (value_numbers(value, rgba, 3, 4) == 3) rgba[3] = 1;
        if (value_type(value) != VALUE_NIL) value_check_colors(value, rgba, 4);
        return;
    }
    const char *text = value_string(value, "");
    if (!color_parse(text, rgba))
        value_fail(value, "must be a colour like { 1, 0.5, 0 } or \"#ff8000\", not \"%s\"", text);
}

const char *value_asset(Value value, AssetKind kind) {
    const char *name = value_string(value, NULL);
    return name ? job_refer(value.job, kind, name, value.where) : NULL;
}

uint32_t value_row_count(Value value, uint32_t width) {
    lua_State *lua = expect(value, VALUE_TABLE, "a list");
    uint32_t length = lua ? (uint32_t)MIN(lua_rawlen(lua, value.slot), UINT32_MAX) : 0;
    return value_type(value_item(value, 0)) == VALUE_TABLE ? length : length / width;
}

float *value_rows(Value value, uint32_t least, uint32_t width, uint32_t *count) {
    *count = 0;
    lua_State *lua = expect(value, VALUE_TABLE, "a list");
    if (!lua) return NULL;
    uint32_t length = value_count(value);
    bool is_flat = value_type(value_item(value, 0)) != VALUE_TABLE;
    if (is_flat && length % width) value_fail(value, "has %u numbers, which is not a multiple of %u", length, width);
    if (error_pending) return NULL;
    uint32_t rows = is_flat ? length / width : length;
    float *numbers = job_alloc(value.job, (size_t)rows * width * sizeof *numbers);
    if (is_flat) read_numbers(value, numbers, length);
    for (uint32_t i = 0; !is_flat && i < rows && !error_pending; i++) {
        float *row = numbers + (size_t)i * width;
        for (uint32_t j = 0; j < width; j++) row[j] = 1;
        lua_rawgeti(lua, value.slot, i + 1);
        if (!value_numbers((Value){value.job, lua_gettop(lua), ""}, row, least, width)) {
            error_take(); // read it again for an error that says where
            value_numbers(value_item(value, i), row, least, width);
        }
        lua_pop(lua, 1);
    }
    *count = error_pending ? 0 : rows;
    return error_pending ? NULL : numbers;
}
