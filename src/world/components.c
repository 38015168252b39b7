#include "world/components.h"

#include "core/error.h"
#include "core/memory.h"

#include <string.h>

static Components *kinds[24];
static uint32_t kind_count;

static uint32_t *index_of(const Components *components, const Object *object) {
    uint32_t slot = object_slot(object);
    return &components->index_pages.items[slot >> OBJECT_PAGE_BITS][slot & ((1u << OBJECT_PAGE_BITS) - 1)];
}

static void *item_at(const Components *components, uint32_t index) {
    return components->bytes.items + (size_t)index * components->item_size;
}

static void move_item(Components *components, uint32_t to, uint32_t from) {
    if (to == from) return;
    memcpy(item_at(components, to), item_at(components, from), components->item_size);
    *index_of(components, *(Object **)item_at(components, to)) = to;
}

// There is always room for a spare item past the last.
static void swap_items(Components *components, uint32_t a, uint32_t b) {
    move_item(components, components->count, a);
    move_item(components, a, b);
    move_item(components, b, components->count);
}

void *components_find(const Components *components, const Object *object) {
    return object->components & components->bit ? item_at(components, *index_of(components, object)) : NULL;
}

void *components_get(const Components *components, kiln_object handle) {
    const Object *object = object_get(handle);
    void *item = object ? components_find(components, object) : NULL;
    if (!item) fail("this object is not %s", components->noun);
    return item;
}

void *components_add(Components *components, Object *object) {
    if (object->components & components->bit) return components_find(components, object);
    if (!components->bit) {
        if (kind_count == COUNT_OF(kinds)) fatal("too many kinds of component");
        components->bit = 1u << kind_count;
        kinds[kind_count++] = components;
    }
    uint32_t **page = array_reach(&components->index_pages, object_slot(object) >> OBJECT_PAGE_BITS);
    if (!*page) *page = memory_alloc(sizeof(uint32_t) << OBJECT_PAGE_BITS);
    array_reserve(&components->bytes, (components->count + 2) * components->item_size);

    uint32_t index = components->count++;
    if (!(object->flags & OBJECT_SUSPENDED)) {
        move_item(components, index, components->active);
        index = components->active++;
    }
    object->components |= components->bit;
    *index_of(components, object) = index;
    Object **item = memset(item_at(components, index), 0, components->item_size);
    *item = object;
    return item;
}

void components_remove(Components *components, Object *object) {
    if (object->components & components->bit && components->removed)
        components->removed(components_find(components, object));
    if (!(object->components & components->bit)) return;
    object->components &= ~components->bit;
    uint32_t index = *index_of(components, object);
    if (index < components->active) {
        move_item(components, index, --components->active);
        index = components->active;
    }
    move_item(components, index, --components->count);
}

void components_remove_all(Object *object) {
    for (uint32_t i = 0; i < kind_count && object->components; i++) components_remove(kinds[i], object);
}

void components_suspend_all(Object *object, bool suspended) {
    for (uint32_t i = 0; i < kind_count; i++) {
        Components *components = kinds[i];
        if (!(object->components & components->bit)) continue;
        swap_items(components, *index_of(components, object), suspended ? --components->active : components->active++);
        if (components->suspended) components->suspended(components_find(components, object), suspended);
    }
}
