#include "core/error.h"
#include "core/memory.h"
#include "core/pool.h"
#include "core/values.h"
#include "frame/frame.h"
#include "frame/resources.h"
#include "kiln/material.h"
#include "world/resources.h"
#include "world/scene.h"

typedef struct {
    FrameMaterial record;
    float *values;
    uint32_t value_bytes;
    AssetId asset; // that it was loaded or cloned from
    uint32_t revision, effect_revision;
    uint32_t users;
    bool is_clone, changed;
} Material;

static Pool materials = POOL("material", Material);
static ARRAY(kiln_material) by_asset;
static ARRAY(kiln_material) changed;

static const EffectHeader *effect_of(const Material *material) {
    return (const EffectHeader *)asset_get(material->record.effect)->data;
}

static void mark_changed(Material *material) {
    if (!material->changed) *array_push(&changed) = material_in_slot((uint16_t)material->record.slot);
    material->changed = true;
}

void materials_submit(void) {
    array_each(handle, &changed) {
        Material *material = pool_find(&materials, handle->id);
        if (!material) continue;
        material->changed = false;
        FrameMaterial *record = frame_add(FRAME_MATERIAL, (uint32_t)sizeof *record + material->value_bytes);
        *record = material->record;
        memcpy(record + 1, material->values, material->value_bytes);
    }
    changed.count = 0;
}

static void copy_values(Material *material, const void *values, uint32_t bytes) {
    material->values = memcpy(memory_resize(material->values, bytes), values, bytes);
    material->value_bytes = bytes;
    mark_changed(material);
}

static bool read_asset(Material *material) {
    const Asset *asset = asset_get(material->asset);
    const MaterialHeader *header = (const MaterialHeader *)asset->data;
    FrameMaterial record = {
        material->record.slot, asset_require(ASSET_EFFECT, asset_text(header, header->effect)), header->states, {{}}};
    if (!record.effect) return false;
    const EffectHeader *effect = (const EffectHeader *)asset_get(record.effect)->data;
    if (effect->vector_count != header->vector_count || effect->texture_count != header->texture_count)
        return fail("the material \"%s\" does not fit its effect", asset->name);
    for (uint32_t unit = 0; unit < header->texture_count; unit++) {
        MaterialTexture texture = material_textures(header)[unit];
        record.textures[unit].sampling = (uint16_t)texture.sampling;
        if (texture.name)
            record.textures[unit].slot = texture_slot(kiln_texture_load(asset_text(header, texture.name)));
        if (texture.name && !record.textures[unit].slot) return false;
    }
    material->record = record;
    material->revision = asset->revision;
    material->effect_revision = asset_get(record.effect)->revision;
    copy_values(material, header + 1, header->vector_count * 16u);
    return true;
}

void materials_refresh(void) {
    for (uint32_t slot = 1; slot < materials.slots.count; slot++) {
        Material *material = pool_find(&materials, pool_handle(&materials, slot));
        if (!material) continue;
        // A clone keeps the values that the game gave it for as long as they fit.
        bool effect_changed = material->effect_revision != asset_get(material->record.effect)->revision;
        uint32_t bytes = effect_of(material)->vector_count * 16u;
        bool still_fits = material->value_bytes == bytes;
        // Zeroes stand in if its entry no longer fits either.
        if (!still_fits) {
            memory_free(material->values);
            material->values = memory_alloc(material->value_bytes = bytes);
        }
        if (material->revision != asset_get(material->asset)->revision || (effect_changed && !still_fits))
            read_asset(material);
        else if (effect_changed)
            mark_changed(material);
    }
}

kiln_material kiln_material_load(const char *name) {
    AssetId asset = asset_require(ASSET_MATERIAL, name);
    kiln_material *handle = array_reach(&by_asset, asset);
    Material *material = asset && !handle->id ? pool_add(&materials, &handle->id) : NULL;
    if (material) {
        *material = (Material){.record.slot = pool_slot(handle->id), .asset = asset};
        if (!read_asset(material)) {
            pool_remove(&materials, handle->id);
            handle->id = 0;
        }
    }
    return *handle;
}

kiln_material material_default(void) {
    static kiln_material lit;
    return lit = lit.id ? lit : kiln_material_load("effects/lit");
}

static void release_with_scene(uint32_t id) {
    if (!((const Material *)pool_find(&materials, id))->users) kiln_material_destroy((kiln_material){id});
}

kiln_material kiln_material_clone(kiln_material material) {
    kiln_material handle = {};
    const Material *original = pool_get(&materials, material.id);
    Material *clone = original ? pool_add(&materials, &handle.id) : NULL;
    if (clone) {
        *clone = (Material){.record = original->record,
                            .asset = original->asset,
                            .revision = original->revision,
                            .effect_revision = original->effect_revision,
                            .is_clone = true};
        clone->record.slot = pool_slot(handle.id);
        copy_values(clone, original->values, original->value_bytes);
        scene_own(&materials, handle.id, release_with_scene);
    }
    return handle;
}

void kiln_material_destroy(kiln_material material_ref) {
    Material *material = pool_get(&materials, material_ref.id);
    if (!material || (!material->is_clone && !fail("a material from the pack cannot be destroyed")) ||
        (material->users && !fail("this material is still in use in %u places", material->users)))
        return;
    *(FrameMaterial *)frame_add(FRAME_MATERIAL, sizeof(FrameMaterial)) = (FrameMaterial){.slot = material->record.slot};
    memory_free(material->values);
    pool_remove(&materials, material_ref.id);
}

uint16_t material_slot(kiln_material material_ref) {
    return pool_get(&materials, material_ref.id) ? pool_slot(material_ref.id) : 0;
}

const EffectHeader *material_effect(kiln_material material_ref) {
    const Material *material = pool_get(&materials, material_ref.id);
    return material ? effect_of(material) : NULL;
}

kiln_material material_in_slot(uint16_t slot) {
    return (kiln_material){pool_handle(&materials, slot)};
}

void material_retain(uint16_t slot, int change) {
    if (slot) ((Material *)pool_find(&materials, material_in_slot(slot).id))->users += (uint32_t)change;
}

void materials_forget_texture(uint16_t texture_slot) {
    for (uint32_t slot = 1; slot < materials.slots.count; slot++) {
        Material *material = pool_find(&materials, pool_handle(&materials, slot));
        for (uint32_t unit = 0; material && unit < EFFECT_MAX_TEXTURES; unit++) {
            if (material->record.textures[unit].slot == texture_slot) {
                material->record.textures[unit].slot = 0;
                mark_changed(material);
            }
        }
    }
}

// `width` is the number of floats on offer: 0 for a texture.
static const EffectUniform *find_uniform(const Material *material, const char *name, uint32_t width) {
    name = name ? name : "";
    const EffectUniform *uniform = effect_find_uniform(effect_of(material), name);
    if (!uniform)
        fail("the effect \"%s\" has no uniform \"%s\"", asset_get(material->record.effect)->name, name);
    else if (uniform->absent)
        fail("give \"%s\" a value in the material's file, or the shader is built without it", name);
    else if (uniform->type == UNIFORM_TEXTURE && width)
        fail("the uniform \"%s\" takes a texture", name);
    else if (uniform_width(uniform->type) != width)
        fail("the uniform \"%s\" takes %u numbers, not %u", name, uniform_width(uniform->type), width);
    else
        return uniform;
    return NULL;
}

void kiln_material_set(kiln_material material_ref, const char *uniform_name, const float *values,
                       uint32_t values_count) {
    Material *material = pool_get(&materials, material_ref.id);
    if (!material || ((!values || !values_count) && !fail("a uniform needs at least one number"))) return;
    const EffectUniform *uniform = find_uniform(material, uniform_name, values_count);
    if (!uniform ||
        !(uniform->type == UNIFORM_COLOR ? check_channels : check_finite)(uniform_name, values, values_count))
        return;
    for (uint32_t i = 0; i < values_count; i++)
        material->values[uniform->at + i] = uniform->type == UNIFORM_COLOR ? srgb_to_linear(values[i]) : values[i];
    mark_changed(material);
}

void kiln_material_set_float(kiln_material material, const char *uniform, float value) {
    kiln_material_set(material, uniform, &value, 1);
}

void kiln_material_set_color(kiln_material material, const char *uniform, kiln_color color) {
    kiln_material_set(material, uniform, (float[]){color.r, color.g, color.b}, 3);
}

void kiln_material_set_texture(kiln_material material_ref, const char *uniform_name, kiln_texture texture) {
    Material *material = pool_get(&materials, material_ref.id);
    const EffectUniform *uniform = material ? find_uniform(material, uniform_name, 0) : NULL;
    if (!uniform || !texture_slot(texture)) return;
    material->record.textures[uniform->at].slot = texture_slot(texture);
    mark_changed(material);
}
