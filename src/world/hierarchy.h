// Parents and children. Only objects that have either carry links.
#pragma once

#include "world/object.h"

typedef struct {
    Object *object;
    Object *parent, *first_child;
    Object *previous, *next; // siblings
} Links;

// Only for an object with OBJECT_LINKED.
Links *object_links(const Object *object);

// With no checks, and no word to the renderer. `parent` may be NULL.
void hierarchy_attach(Object *object, Object *parent);

// Brings OBJECT_UNSEEN up to date in the object and its descendants.
void hierarchy_refresh_visibility(Object *root);
