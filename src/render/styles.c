#include "render/styles.h"

#include "core/hash.h"
#include "core/table.h"
#include "frame/draws.h"
#include "kiln/math.h"
#include "pack/pack.h"

#include <string.h>

Styles styles;
Batches batches;

static Table styles_by_key, batches_by_key;

static uint32_t hash_of(const void *key, size_t size) {
    return hash_fold(hash_bytes(HASH_START, key, size));
}

static bool style_matches(uint32_t index, const void *key) {
    return memcmp(&styles.items[index].key, key, sizeof(StyleKey)) == 0;
}

static bool batch_matches(uint32_t index, const void *key) {
    return memcmp(&batches.items[index].key, key, sizeof(BatchKey)) == 0;
}

uint32_t style_find(StyleKey key) {
    uint32_t hash = hash_of(&key, sizeof key), index = table_find(&styles_by_key, hash, style_matches, &key);
    if (index) return index;
    index = MAX(styles.count, 1);
    Style *style = array_reach(&styles, index);
    style->key = key;
    style_update_bounds(style);
    style_update_batch(style);
    table_add(&styles_by_key, hash, index);
    return index;
}

const Style *styles_restart(void) {
    static Styles spare;
    Styles old = styles;
    styles = spare;
    spare = old;
    styles.count = batches.count = 0;
    table_clear(&styles_by_key);
    table_clear(&batches_by_key);
    return old.items;
}

void style_update_bounds(Style *style) {
    RenderMesh *mesh = &library.meshes.items[style->key.mesh];
    float margin = library.materials.items[style->key.material].margin;
    mesh->in_styles = true;
    style->rebound = sign_bits(style->sphere != mesh->sphere) || style->margin != margin;
    style->sphere = mesh->sphere;
    style->reach = kiln_vec3_length((kiln_vec3){mesh->sphere[0], mesh->sphere[1], mesh->sphere[2]}) + mesh->sphere[3];
    style->margin = margin;
}

// The dearest change is in the highest bits. Draws that ignore depth come last, so that they show on top. Fields that
// do not fit are cut short, which costs at worst a needless change of state.
static uint32_t order_of(const BatchKey *key) {
    uint32_t states = key->setup.states;
    return (uint32_t)!(states & STATE_DEPTH_TESTING) << 31 | (uint32_t)!(states & STATE_DEPTH_WRITING) << 30 |
           (key->setup.effect & 255) << 22 | (uint32_t)key->skinned << 21 |
           (uint32_t)!(states & STATE_FACE_CULLING) << 20 | (uint32_t)key->mirrored << 19 |
           (hash_of(key->setup.textures, sizeof key->setup.textures) & 0x7FFFF);
}

void style_update_batch(Style *style) {
    const RenderMaterial *material = &library.materials.items[style->key.material];
    BatchKey key = {material->setup, style->key.mesh, style->key.flags & DRAW_SKINNED,
                    style->key.flags & STYLE_MIRRORED};
    uint32_t hash = hash_of(&key, sizeof key);
    style->batch = table_find(&batches_by_key, hash, batch_matches, &key);
    if (!style->batch) {
        style->batch = MAX(batches.count, 1);
        uint32_t shelf = library.meshes.items[key.mesh].shelf, place = (uint32_t)key.setup.page << 22 | (shelf & 63)
                                                                                                            << 16;
        *array_reach(&batches, style->batch) = (Batch){.order = {place | key.mesh, order_of(&key)}, .key = key};
        table_add(&batches_by_key, hash, style->batch);
    }
    style->blended = states_blend(material->setup.states);
    style->opaque_form = style->blended ? UINT8_MAX : style->key.flags & STYLE_FORM;
    style->shading = material->first_vector % MATERIAL_PAGE_VECTORS | (uint32_t)material->setup.states << 10 |
                     (uint32_t)style->key.flags << 18;
    style->setup_revision = library.setup_revision;
}
