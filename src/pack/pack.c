#include "pack/pack.h"

#include "core/array.h"
#include "core/error.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/table.h"
#include "pack/validate.h"

#include <string.h>

static ARRAY(Asset) assets;
static Table by_name;
static ARRAY(void *) blocks; // owns the bytes that assets point into

typedef struct {
    AssetKind kind;
    const char *name;
    size_t length;
} Key;

// The small letter of a Latin, Greek or Cyrillic capital that takes two bytes in UTF-8.
static uint32_t small_letter(uint32_t code) {
    static const struct {
        uint16_t first, count, distance; // 1 apart, capitals and small letters alternate
    } capitals[] = {{0xC0, 23, 32}, {0xD8, 7, 32},   {0x100, 48, 1},  {0x139, 16, 1}, {0x14A, 46, 1},
                    {0x179, 6, 1},  {0x391, 27, 32}, {0x400, 16, 80}, {0x410, 32, 32}};
    for (uint32_t i = 0; i < COUNT_OF(capitals); i++) {
        uint32_t index = code - capitals[i].first;
        if (index < capitals[i].count && !(index & capitals[i].distance & 1)) return code + capitals[i].distance;
    }
    return code;
}

// The letter at `*at`, which moves past it, as names are compared.
static uint32_t fold(const char *name, size_t *at) {
    uint32_t code = (uint8_t)name[(*at)++];
    if (code >> 5 == 6 && (uint8_t)name[*at] >> 6 == 2)
        return small_letter((code & 31) << 6 | (name[(*at)++] & 63)) << 8;
    return code == '\\' ? '/' : code - 'A' < 26 ? code + ('a' - 'A') : code;
}

static bool same_letters(const char *a, const char *b, size_t length) {
    for (size_t i = 0, j = 0; i < length;)
        if (fold(a, &i) != fold(b, &j)) return false;
    return true;
}

static bool drop_ending(Key *key, const char *ending) {
    size_t length = strlen(ending);
    bool found = key->length > length && same_letters(key->name + key->length - length, ending, length);
    key->length -= found ? length : 0;
    return found;
}

static Key make_key(AssetKind kind, const char *name) {
    while (name[0] == '.' && (name[1] == '/' || name[1] == '\\')) name += 2;
    Key whole = {kind, name, strlen(name)}, bare = whole;
    bool is_source = kind >= ASSET_MESH && drop_ending(&bare, ".lua") && drop_ending(&bare, asset_kind_name(kind)) &&
                     drop_ending(&bare, ".");
    return is_source ? bare : whole;
}

static uint32_t hash_key(const Key *key) {
    uint64_t hash = HASH_START + key->kind;
    for (size_t i = 0; i < key->length;) hash = hash_bytes(hash, &(uint32_t){fold(key->name, &i)}, 4);
    return hash_fold(hash);
}

static bool matches(uint32_t id, const void *wanted) {
    const Key *key = wanted;
    Key stored = make_key(asset_get(id)->kind, asset_get(id)->name);
    return stored.kind == key->kind && stored.length == key->length &&
           same_letters(stored.name, key->name, key->length);
}

uint32_t asset_count(void) {
    return assets.count;
}

const Asset *asset_get(AssetId id) {
    return &assets.items[id - 1];
}

AssetId asset_find(AssetKind kind, const char *name) {
    Key key = make_key(kind, name ? name : "");
    return table_find(&by_name, hash_key(&key), matches, &key);
}

AssetId asset_require(AssetKind kind, const char *name) {
    AssetId id = asset_find(kind, name);
    if (id) return id;
    for (AssetKind other = ASSET_KIND_COUNT; other-- > ASSET_MESH;)
        if (asset_find(other, name))
            return fail("no %s \"%s\" is loaded, only the %s of that name", asset_kind_name(kind), name,
                        asset_kind_name(other));
    return fail("no %s \"%s\" is loaded: check the name, and that AssetsToBuild.lua lists it", asset_kind_name(kind),
                name ? name : "");
}

bool feature_enabled(const char *name) {
    return asset_find(ASSET_FEATURE, name);
}

bool feature_require(const char *name) {
    return feature_enabled(name) || feature_fail_missing(name);
}

bool feature_fail_missing(const char *name) {
    return fail("add \"%s\" to `features` in AssetsToBuild.lua to use this", name);
}

bool pack_check(const char *file, const uint8_t *bytes, size_t size) {
    const PackHeader *header = (const PackHeader *)bytes;
    if (size < sizeof *header || memcmp(header->magic, PACK_MAGIC, 4) != 0) return fail("%s is not a Kiln pack", file);
    if (header->version != PACK_VERSION)
        return fail("%s has format %u, and this runtime reads %u", file, header->version, PACK_VERSION);
    if (header->size != size || size > PACK_MAX_BYTES ||
        header->entry_count > (size - sizeof *header) / sizeof(PackEntry))
        return fail("%s is damaged: its size is wrong", file);
    const PackEntry *entries = (const PackEntry *)(header + 1);
    for (uint32_t i = 0; i < header->entry_count; i++) {
        PackEntry entry = entries[i];
        if (!entry.name || !text_is_valid(bytes, header->size, entry.name) || entry.offset % 16 ||
            entry.offset > size || entry.size > size - entry.offset)
            return fail("%s is damaged: entry %u lies outside it", file, i);
        if (entry.kind >= ASSET_KIND_COUNT || !asset_is_valid(entry.kind, bytes + entry.offset, entry.size))
            return fail("%s is damaged: \"%s\" is not valid", file, asset_text(bytes, entry.name));
    }
    return true;
}

static void *keep_copy(const void *bytes, size_t size) {
    return *array_push(&blocks) = memcpy(memory_alloc(size), bytes, size);
}

bool pack_mount(const char *file, uint8_t *bytes, size_t size) {
    if (!pack_check(file, bytes, size)) {
        memory_free(bytes);
        return false;
    }
    const PackHeader *header = (const PackHeader *)bytes;
    const PackEntry *entries = (const PackEntry *)(header + 1);
    // A rebuilt pack is mostly what is here already, so only its differences are kept.
    bool is_update = false;
    for (uint32_t i = 0; i < header->entry_count; i++)
        is_update |= asset_find(entries[i].kind, asset_text(bytes, entries[i].name)) != 0;

    for (uint32_t i = 0; i < header->entry_count; i++) {
        Asset incoming = {asset_text(bytes, entries[i].name), entries[i].kind, bytes + entries[i].offset,
                          entries[i].size, 1};
        AssetId id = asset_find(incoming.kind, incoming.name);
        Asset *old = id ? &assets.items[id - 1] : NULL;
        if (old && old->size == incoming.size && memcmp(old->data, incoming.data, old->size) == 0) continue;
        if (is_update) incoming.data = keep_copy(incoming.data, incoming.size);
        if (old) {
            *old = (Asset){old->name, old->kind, incoming.data, incoming.size, old->revision + 1};
            continue;
        }
        if (is_update) incoming.name = keep_copy(incoming.name, strlen(incoming.name) + 1);
        *array_push(&assets) = incoming;
        Key key = make_key(incoming.kind, incoming.name);
        table_add(&by_name, hash_key(&key), assets.count);
    }
    if (is_update)
        memory_free(bytes);
    else
        *array_push(&blocks) = bytes;
    return true;
}
