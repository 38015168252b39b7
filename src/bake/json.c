#include "bake/json.h"

#include <math.h>

static void write_quoted(Json *json, const char *text) {
    blob_append(&json->text, "\"", 1);
    for (; *text; text++) {
        if ((uint8_t)*text < ' ' || *text == '"' || *text == '\\')
            blob_format(&json->text, "\\u%04x", (unsigned)*text);
        else
            blob_append(&json->text, text, 1);
    }
    blob_append(&json->text, "\"", 1);
}

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma) blob_append(&json->text, ",", 1);
    json->needs_comma = true;
    if (key) {
        write_quoted(json, key);
        blob_append(&json->text, ":", 1);
    }
}

void json_open(Json *json, const char *key, char bracket) {
    begin_value(json, key);
    blob_append(&json->text, &bracket, 1);
    json->needs_comma = false;
}

void json_close(Json *json, char bracket) {
    blob_append(&json->text, &bracket, 1);
    json->needs_comma = true;
}

void json_string(Json *json, const char *key, const char *text) {
    begin_value(json, key);
    if (text)
        write_quoted(json, text);
    else
        blob_format(&json->text, "null");
}

void json_number(Json *json, const char *key, double number) {
    begin_value(json, key);
    if (isfinite(number))
        blob_format(&json->text, "%.*g", number == floor(number) ? 15 : 7, number);
    else
        blob_format(&json->text, "null");
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    blob_format(&json->text, value ? "true" : "false");
}

void json_floats(Json *json, const char *key, const float *numbers, uint32_t count) {
    json_open(json, key, '[');
    for (uint32_t i = 0; i < count; i++) json_number(json, NULL, numbers[i]);
    json_close(json, ']');
}
