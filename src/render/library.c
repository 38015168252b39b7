#include "render/library.h"

#include "core/values.h"
#include "pack/pack.h"

Library library;

const MeshHeader *library_mesh_header(uint32_t slot) {
    const RenderMesh *mesh = &library.meshes.items[slot];
    return (const MeshHeader *)(mesh->asset ? asset_get(mesh->asset)->data : mesh->made.items);
}

// A change of bounds means a look at every draw, so a mesh that is rebuilt each step gets room to move in.
static void fit_sphere(RenderMesh *mesh, const MeshHeader *header) {
    f32x4 sphere = {(header->min[0] + header->max[0]) / 2, (header->min[1] + header->max[1]) / 2,
                    (header->min[2] + header->max[2]) / 2, header->radius};
    f32x4 shift = (sphere - mesh->sphere) * (f32x4){1, 1, 1, 0};
    bool fits = sqrtf(lane_sum(shift * shift)[0]) + sphere[3] <= mesh->sphere[3] && mesh->sphere[3] <= sphere[3] * 2;
    if (mesh->in_styles && fits) return;
    sphere[3] *= mesh->in_styles ? 1.25f : 1;
    mesh->sphere = sphere;
    library.bounds_changed |= mesh->in_styles;
}

static void find_shelf(RenderMesh *mesh, const MeshHeader *header) {
    typedef struct {
        uint16_t shelf;
        uint32_t vertices, indices;
    } Filling;
    static Filling open[1 << VERTEX_JOINTS];
    static uint16_t shelves;
    if (header->attributes >= COUNT_OF(open) || header->vertex_count > SHELF_VERTICES / 4 ||
        header->index_count - 1 >= SHELF_INDICES / 4)
        return;
    Filling *place = &open[header->attributes];
    if (!place->shelf || place->vertices + header->vertex_count > SHELF_VERTICES ||
        place->indices + header->index_count > SHELF_INDICES)
        *place = (Filling){.shelf = ++shelves};
    mesh->shelf = place->shelf;
    mesh->first_vertex = (uint16_t)place->vertices;
    mesh->first_index = (uint16_t)place->indices;
    mesh->index_count = (uint16_t)header->index_count;
    place->vertices += header->vertex_count;
    place->indices += header->index_count;
}

void library_take_mesh(const void *record, uint32_t bytes) {
    const FrameMesh *incoming = record;
    RenderMesh *mesh = array_reach(&library.meshes, incoming->slot);
    mesh->asset = incoming->asset;
    mesh->revision++;
    bytes -= (uint32_t)sizeof *incoming;
    if (bytes) {
        array_reserve(&mesh->made, bytes);
        memcpy(mesh->made.items, incoming + 1, bytes);
    } else {
        array_free(&mesh->made);
    }
    const MeshHeader *header = library_mesh_header(incoming->slot);
    if (header) fit_sphere(mesh, header);
    mesh->shelf = 0;
    if (mesh->asset) find_shelf(mesh, header);
    library.any_freed |= !header;
}

void library_take_texture(const void *record, uint32_t) {
    const FrameTexture *incoming = record;
    RenderTexture *texture = array_reach(&library.textures, incoming->slot);
    *texture = (RenderTexture){*incoming, texture->revision + 1};
    library.any_freed |= !incoming->asset && !incoming->width;
}

static void find_room(RenderMaterial *material, uint32_t vectors) {
    uint32_t left_in_page = MATERIAL_PAGE_VECTORS - library.vectors.count % MATERIAL_PAGE_VECTORS;
    if (vectors > left_in_page) array_extend(&library.vectors, left_in_page);
    material->first_vector = library.vectors.count;
    material->room = vectors;
    array_extend(&library.vectors, vectors);
    library.setup_revision++;
}

void library_take_material(const void *record, uint32_t bytes) {
    const FrameMaterial *incoming = record;
    // A freed slot keeps its room for the next material.
    if (!incoming->effect) return;
    RenderMaterial *material = array_reach(&library.materials, incoming->slot);
    const EffectHeader *effect = (const EffectHeader *)asset_get(incoming->effect)->data;
    const float *values = (const float *)(incoming + 1);
    uint32_t vectors = (bytes - (uint32_t)sizeof *incoming) / 16;
    if (vectors > material->room) find_room(material, vectors);
    if (vectors) {
        memcpy(library.vectors.items + material->first_vector, values, (size_t)vectors * 16);
        library.changed_first = MIN(library.changed_end ? library.changed_first : UINT32_MAX, material->first_vector);
        library.changed_end = MAX(library.changed_end, material->first_vector + vectors);
    }

    MaterialSetup setup = {.effect = incoming->effect,
                           .page = (uint16_t)(material->first_vector / MATERIAL_PAGE_VECTORS),
                           .states = (uint8_t)incoming->states};
    memcpy(setup.textures, incoming->textures, sizeof setup.textures);
    const EffectUniform *glow = states_blend(setup.states) ? effect_find_uniform(effect, "glow") : NULL;
    if (glow && glow->type == UNIFORM_FLOAT)
        setup.glow = (uint8_t)color_pack((kiln_color){.r = values[glow->at] / GLOW_LIMIT});
    library.setup_revision += memcmp(&setup, &material->setup, sizeof setup) != 0;
    library.bounds_changed |= material->setup.effect && material->margin != effect->bounds_margin;
    material->setup = setup;
    material->margin = effect->bounds_margin;
}
