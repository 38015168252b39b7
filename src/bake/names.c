#include "bake/names.h"

#include "core/hash.h"
#include "core/memory.h"

static uint32_t *slot_for(const Names *names, Word name) {
    for (uint64_t at = hash_bytes(HASH_START, name.text, name.length) >> 16;; at++) {
        uint32_t *slot = &names->slots.items[at % names->slots.count];
        if (!*slot || word_is(name, names->list.items[*slot - 1])) return slot;
    }
}

int32_t names_find(const Names *names, Word name) {
    return names->slots.count ? (int32_t)*slot_for(names, name) - 1 : -1;
}

uint32_t names_add(Names *names, Word name) {
    if (names->list.count * 2 >= names->slots.count) {
        names->slots.count = 0;
        array_extend(&names->slots, names->list.count * 4 + 61);
        for (uint32_t i = 0; i < names->list.count; i++) *slot_for(names, word_of(names->list.items[i])) = i + 1;
    }
    uint32_t *slot = slot_for(names, name);
    if (!*slot) {
        *array_push(&names->list) = memcpy(memory_alloc(name.length + 1), name.text, name.length);
        *slot = names->list.count;
    }
    return *slot - 1;
}

void names_free(Names *names) {
    array_each(name, &names->list) memory_free(*name);
    array_free(&names->list);
    array_free(&names->slots);
    *names = (Names){};
}
