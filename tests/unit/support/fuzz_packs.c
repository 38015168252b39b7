#include "support/fuzz_packs.h"

#include "bake/builders.h"
#include "core/memory.h"
#include "pack/mesh_codec.h"
#include "pack/model_format.h"
#include "pack/validate.h"
#include "support/sample_game.h"
#include "support/stage.h"
#include "world/object.h"
#include "world/world.h"

#include <string.h>

// Mounted bytes are never freed, so packs are really mounted only until the heap is this large.
#define MOUNT_BUDGET (64u << 20)

static ARRAY(Asset) originals; // by AssetId, less 1
static ARRAY(void *) copies;

static void start(void) {
    if (originals.count) return;
    sample_game_start();
    for (AssetId id = 1; id <= asset_count(); id++) *array_push(&originals) = *asset_get(id);
}

static void set_bytes(AssetId id, const uint8_t *bytes, uint32_t size) {
    Asset *asset = (Asset *)asset_get(id);
    if (asset->data != bytes) *asset = (Asset){asset->name, asset->kind, bytes, size, asset->revision + 1};
}

// The copy has no room to spare, so that the sanitizer sees a read past its end.
static bool replace(AssetId id, const uint8_t *bytes, uint32_t size) {
    uint8_t *copy = *array_push(&copies) = memcpy(memory_alloc(size), bytes, size);
    AssetKind kind = asset_get(id)->kind;
    // A model is checked as it is first loaded.
    bool is_valid = asset_is_valid(kind, copy, size) && (kind != ASSET_MODEL || model_is_sound(copy, size));
    set_bytes(id, is_valid ? copy : originals.items[id - 1].data, is_valid ? size : originals.items[id - 1].size);
    return is_valid;
}

static void inspect(const Asset *asset) {
    const Builder *builder = builder_for_kind(asset->kind);
    // stb_image decodes PNG and JPEG.
    if (asset->kind == ASSET_TEXTURE && ((const TextureHeader *)asset->data)->format <= TEXTURE_JPEG) return;
    Json json = {};
    if (builder && builder->describe) builder->describe(&json, asset, &(InspectOptions){0, 0.3f});
    array_free(&json.text);
}

static void use_mesh(const Asset *asset) {
    MeshData mesh;
    if (!mesh_open((const MeshHeader *)asset->data, &mesh)) return;
    memory_free(mesh.decoded);
    for (kiln_shape shape = KILN_SHAPE_AUTO; shape <= KILN_SHAPE_MESH; shape++, error_take())
        kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load(asset->name), .body = &(kiln_body_desc){.shape = shape}});
}

static void use_model(const char *name) {
    kiln_model model = kiln_model_load(name);
    kiln_clip_info clips[4];
    kiln_node_info nodes[8];
    kiln_object object = kiln_spawn(&(kiln_object_desc){.model = model});
    kiln_model_add_clips(kiln_model_load("arm.glb"), kiln_model_load("wave.glb"), "Wave");
    error_take();
    for (uint32_t i = kiln_model_clips(model, clips, COUNT_OF(clips)); i--; error_take())
        kiln_object_blend(object, clips[i].name, 0.5f, 0);
    for (uint32_t i = kiln_model_nodes(model, "", nodes, COUNT_OF(nodes)); i--; error_take())
        kiln_object_add_camera(object, nodes[i].name), kiln_object_node(object, nodes[i].name);
    kiln_object_set_morph(object, "puff", 1);
    kiln_object_add_lights(object);
    kiln_object_seek(object, 0.6f, NULL);
    error_take();
    kiln_spawn(&(kiln_object_desc){.model = model, .body = &(kiln_body_desc){.shape = KILN_SHAPE_COMPOUND}});
}

static void use_material(const char *name) {
    kiln_material material = kiln_material_load(name), clone = kiln_material_clone(material);
    kiln_material_set_float(clone, "glow", 1);
    kiln_material_set_color(clone, "color", (kiln_color){1, 1, 1, 1});
    kiln_material_set_texture(clone, "map", kiln_texture_load("a.dds"));
    error_take();
    world_submit();
    kiln_material_destroy(clone);
    error_take();
    kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("wedge"), .material = material});
}

static void use(const Asset *asset) {
    switch (asset->kind) {
    case ASSET_MESH: use_mesh(asset); break;
    case ASSET_MODEL: use_model(asset->name); break;
    case ASSET_EFFECT:
    case ASSET_MATERIAL: use_material(asset->name); break;
    case ASSET_TEXTURE: kiln_hud_image(kiln_texture_load(asset->name), NULL); break;
    case ASSET_SOUND: kiln_sound_music(asset->name, 0); break;
    case ASSET_FONT:
        kiln_hud_text("AV gé\nWrap this", &(kiln_hud_desc){.width = 90, .align = KILN_ALIGN_CENTER});
        world_submit();
        break;
    case ASSET_EMITTER:
        kiln_particles_source(kiln_emitter_load(asset->name), NULL);
        kiln_particles_burst(kiln_emitter_load(asset->name), (kiln_vec3){}, NULL);
        break;
    default: break;
    }
}

// Uses the assets that were replaced, then puts everything back.
static void play(void) {
    world_assets_changed();
    error_take();
    kiln_camera_perspective(&(kiln_camera_desc){.position = {0, 0, 5}});
    for (AssetId id = 1; id <= originals.count; id++, error_take()) {
        const Asset *asset = asset_get(id), *original = &originals.items[id - 1];
        if (asset->size == original->size && memcmp(asset->data, original->data, asset->size) == 0) continue;
        inspect(asset);
        error_take();
        use(asset);
    }
    for (int frame = 0; frame < 2; frame++) sample_game_frame();
    kiln_particles_count((kiln_emitter){});

    kiln_particles_clear((kiln_emitter){});
    kiln_sound_music(NULL, 0);
    for (uint32_t slot = 1; slot < object_slot_end; slot++)
        if (object_slot(object_at(slot))) kiln_object_destroy(object_handle(object_at(slot)));
    for (AssetId id = 1; id <= originals.count; id++)
        set_bytes(id, originals.items[id - 1].data, originals.items[id - 1].size);
    error_take();
    world_assets_changed();
    sample_game_frame();
}

static bool finish(bool is_accepted) {
    error_take();
    if (is_accepted) play();
    array_each(copy, &copies) memory_free(*copy);
    copies.count = 0;
    return is_accepted;
}

static bool is_seed(const Asset *asset) {
    return asset->kind != ASSET_FEATURE && asset->size < 2048;
}

bool fuzz_seed_pack(uint32_t index, Blob *input) {
    if (index) return false;
    start();
    array_each(asset, &originals) {
        if (is_seed(asset)) stage_add(asset->kind, asset->name, asset->data, asset->size);
    }
    uint32_t size;
    uint8_t *pack = stage_pack(&size);
    blob_append(input, pack, size);
    memory_free(pack);
    return true;
}

bool fuzz_read_pack(const uint8_t *input, size_t size) {
    start();
    bool is_valid = memory_bytes < MOUNT_BUDGET ? pack_mount("fuzz.kiln", memcpy(memory_alloc(size), input, size), size)
                                                : pack_check("fuzz.kiln", input, size);
    for (uint32_t i = 0; is_valid && i < ((const PackHeader *)input)->entry_count; i++) {
        const PackEntry *entry = (const PackEntry *)(input + sizeof(PackHeader)) + i;
        AssetId id = asset_find(entry->kind, asset_text(input, entry->name));
        if (id && id <= originals.count) replace(id, input + entry->offset, entry->size);
    }
    return finish(is_valid);
}

bool fuzz_seed_asset(uint32_t index, Blob *input) {
    start();
    AssetId id = 0;
    for (uint32_t passed = 0; passed <= index; passed += is_seed(&originals.items[id - 1]))
        if (++id > originals.count) return false;
    Asset asset = originals.items[id - 1];
    blob_append(input, &(uint8_t){(uint8_t)(id - 1)}, 1);
    blob_append(input, asset.data, asset.size);
    return true;
}

bool fuzz_read_asset(const uint8_t *input, size_t size) {
    start();
    return size && finish(replace(input[0] % originals.count + 1, input + 1, (uint32_t)size - 1));
}
