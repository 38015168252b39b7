// Parents and children. Only objects that have either carry links.
#pragma once

#include "world/object.h"

typedef struct {
    Object *object;
    Object *parent, *first_child;
    Object *previous, *next;            // siblings
    Object *first_marked, *next_marked; // scratch: the same for the children that have OBJECT_MARKED
} Links;

// Only for an object with OBJECT_LINKED.
Links *object_links(const Object *object);

// `object_next_in_tree`, which leaves out the object's descendants unless it is to `descend`.
Object *hierarchy_next(const Object *object, const Object *root, bool descend);

// With no checks, and no word to the renderer. `parent` may be NULL.
void hierarchy_attach(Object *object, Object *parent);

// Brings OBJECT_UNSEEN up to date in the object and its descendants.
void hierarchy_refresh_visibility(Object *root);
