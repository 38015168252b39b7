#include "world/hierarchy.h"

#include "core/error.h"
#include "world/components.h"

static Components all_links = {COMPONENTS("linked", Links)};

Links *object_links(const Object *object) {
    return components_find(&all_links, object);
}

Object *object_parent(const Object *object) {
    return object->flags & OBJECT_LINKED ? object_links(object)->parent : NULL;
}

Object *hierarchy_next(const Object *object, const Object *root, bool descend) {
    if (!(object->flags & OBJECT_LINKED)) return NULL;
    const Links *links = object_links(object);
    if (descend && links->first_child) return links->first_child;
    while (links->object != root && !links->next) links = object_links(links->parent);
    return links->object == root ? NULL : links->next;
}

Object *object_next_in_tree(const Object *object, const Object *root) {
    return hierarchy_next(object, root, true);
}

static void drop_links_if_alone(Object *object) {
    const Links *links = object_links(object);
    if (links->parent || links->first_child) return;
    components_remove(&all_links, object);
    object->flags &= (uint16_t)~OBJECT_LINKED;
}

static void detach(Object *object) {
    Links *links = object_links(object);
    Object *parent = links->parent;
    if (links->previous)
        object_links(links->previous)->next = links->next;
    else
        object_links(parent)->first_child = links->next;
    if (links->next) object_links(links->next)->previous = links->previous;
    links->parent = links->previous = links->next = NULL;
    drop_links_if_alone(object);
    drop_links_if_alone(parent);
}

void hierarchy_attach(Object *object, Object *parent) {
    if (object_parent(object)) detach(object);
    if (!parent) return;
    components_add(&all_links, parent);
    Links *links = components_add(&all_links, object), *above = object_links(parent);
    object->flags |= OBJECT_LINKED;
    parent->flags |= OBJECT_LINKED;
    links->parent = parent;
    links->next = above->first_child;
    if (links->next) object_links(links->next)->previous = object;
    above->first_child = object;
}

void hierarchy_refresh_visibility(Object *root) {
    for (Object *object = root; object;) {
        const Object *parent = object_parent(object);
        bool unseen = object->flags & (OBJECT_HIDDEN | OBJECT_SUSPENDED) || (parent && parent->flags & OBJECT_UNSEEN);
        bool changes = unseen == !(object->flags & OBJECT_UNSEEN);
        if (changes) {
            object->flags ^= OBJECT_UNSEEN;
            object_restyled(object);
        }
        object = hierarchy_next(object, root, changes);
    }
}

void object_set_suspended(Object *root, bool suspended) {
    for (Object *object = root; object; object = object_next_in_tree(object, root)) {
        if (suspended == !(object->flags & OBJECT_SUSPENDED)) {
            object->flags ^= OBJECT_SUSPENDED;
            components_suspend_all(object, suspended);
        }
    }
    hierarchy_refresh_visibility(root);
}

kiln_object kiln_object_parent(kiln_object object_ref) {
    const Object *object = object_get(object_ref);
    return object_handle(object ? object_parent(object) : NULL);
}

void kiln_object_set_parent(kiln_object object_ref, kiln_object parent_handle) {
    Object *object = object_get(object_ref), *parent = parent_handle.id ? object_get(parent_handle) : NULL;
    if (!object || (parent_handle.id && !parent)) return;
    bool changes_scene = parent && parent->scene != object->scene;
    if (parent == object_parent(object) && !changes_scene) return;
    bool has_children = object_next_in_tree(object, object);
    for (const Object *above = parent; above; above = has_children ? object_parent(above) : NULL) {
        if (above == object) {
            fail("an object cannot be the child of itself or of its own descendant");
            return;
        }
    }
    hierarchy_attach(object, parent);
    object_snap(object);
    // What is handed to a parent shares its fate.
    if (changes_scene) {
        for (Object *part = object; part; part = object_next_in_tree(part, object)) part->scene = parent->scene;
        object_set_suspended(object, parent->flags & OBJECT_SUSPENDED);
    }
    hierarchy_refresh_visibility(object);
    if (object_driver.posed) object_driver.posed(object);
}
