// Writes JSON for the command line to read. `key` is NULL at the top and inside a list.
#pragma once

#include "bake/blob.h"

typedef struct {
    Blob text;
    bool needs_comma;
} Json;

void json_open(Json *json, const char *key, char bracket); // '{' or '['
void json_close(Json *json, char bracket);
void json_string(Json *json, const char *key, const char *text); // NULL is null
void json_number(Json *json, const char *key, double number);
void json_bool(Json *json, const char *key, bool value);
void json_floats(Json *json, const char *key, const float *numbers, uint32_t count);
