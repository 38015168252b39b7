// A set of strings that numbers them, from 0, in the order they were added. All zeroes is an empty one.
#pragma once

#include "bake/words.h"
#include "core/array.h"

typedef struct {
    ARRAY(char *) list;
    ARRAY(uint32_t) slots; // a hash table of numbers plus one
} Names;

// -1 if it is not there.
int32_t names_find(const Names *names, Word name);
// The number that it has, or has just been given.
uint32_t names_add(Names *names, Word name);
void names_free(Names *names);
