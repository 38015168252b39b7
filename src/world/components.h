// Data that only some objects have, in a dense array. It goes when its object is destroyed.
#pragma once

#include "world/object.h"

// The item type must start with `Object *object`.
typedef struct {
    const char *noun; // as in "this object is not a camera": "a camera"
    uint32_t item_size;
    void (*removed)(void *item);                   // optional: frees what the item owns
    void (*suspended)(void *item, bool suspended); // optional: must add no item to that object
    // Items of suspended objects lie past `active`, where loops do not reach. Adding or removing moves items.
    ARRAY(char) bytes;
    uint32_t active, count;
    ARRAY(uint32_t *) index_pages;
    uint32_t bit;
} Components;

#define COMPONENTS(noun_text, type) .noun = (noun_text), .item_size = sizeof(type)

// NOLINTBEGIN(bugprone-macro-parentheses): a type is an argument.
// The body must not add, remove or suspend items of this kind, nor call the game.
#define components_each(type, item, components)                                                                        \
    for (type *item = (type *)(components)->bytes.items;                                                               \
         item && item < (type *)(components)->bytes.items + (components)->active; item++)
// NOLINTEND(bugprone-macro-parentheses)

// The object's item, added zeroed if it had none.
void *components_add(Components *components, Object *object);
// NULL if it has none.
void *components_find(const Components *components, const Object *object);
// Fails, and returns NULL, for a stale handle or an object that has none.
void *components_get(const Components *components, kiln_object handle);
// Does nothing if it has none.
void components_remove(Components *components, Object *object);

// For the object's own lifetime code.
void components_remove_all(Object *object);
void components_suspend_all(Object *object, bool suspended);
