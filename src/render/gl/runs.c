// Carries out the plan: its instances go into one texture, and each run is one instanced draw from it.
#include "core/error.h"
#include "render/draws.h"
#include "render/gl/internal.h"
#include "render/styles.h"

// As kiln/surface_begin.glsl expects: four texels an instance.
#define ROW_INSTANCES 512
#define STAGED_ROWS 8
#define MAX_ROWS 4096
#define PAGE_BYTES (MATERIAL_PAGE_VECTORS * 16)

static struct {
    GLuint instances, blocks, materials;
    uint32_t instance_rows, block_bytes, material_pages;
    uint32_t bound_page;
} gpu;

void runs_forget(void) {
    gpu = (__typeof__(gpu)){0};
    glGenBuffers(1, &gpu.blocks);
    glGenBuffers(1, &gpu.materials);
    GLint alignment = 0;
    glGetIntegerv(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT, &alignment);
    uint32_t unit = (uint32_t)MAX(alignment, 16);
    uint32_t size = feature_enabled("point_lights") ? sizeof(ViewBlock) : offsetof(ViewBlock, lights);
    plan.block_stride = (size + unit - 1) / unit * unit;
}

static void upload_materials(void) {
    uint32_t pages = library.vectors.count / MATERIAL_PAGE_VECTORS + 1;
    if (pages <= gpu.material_pages && !library.changed_end) return;
    glBindBuffer(GL_UNIFORM_BUFFER, gpu.materials);
    if (pages > gpu.material_pages) {
        gpu.material_pages = pages + pages / 2;
        glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)gpu.material_pages * (GLsizeiptr)PAGE_BYTES, NULL, GL_DYNAMIC_DRAW);
        gpu.bound_page = UINT32_MAX;
        library.changed_first = 0;
        library.changed_end = library.vectors.count;
    }
    if (library.changed_end)
        glBufferSubData(GL_UNIFORM_BUFFER, (GLintptr)library.changed_first * 16,
                        (GLsizeiptr)(library.changed_end - library.changed_first) * 16,
                        library.vectors.items + library.changed_first);
    library.changed_end = 0;
}

static void upload_blocks(void) {
    glBindBuffer(GL_UNIFORM_BUFFER, gpu.blocks);
    if (plan.blocks.count > gpu.block_bytes)
        glBufferData(GL_UNIFORM_BUFFER, gpu.block_bytes = plan.blocks.count, NULL, GL_DYNAMIC_DRAW);
    glBufferSubData(GL_UNIFORM_BUFFER, 0, plan.blocks.count, plan.blocks.items);
}

static void gather(i32x4 *texels, const uint32_t *slots, uint32_t count) {
    const Style *all_styles = styles.items;
    DrawPage *const *pages = draw_pages.items;
    for (uint32_t i = 0; i < count; i++, texels += 4) {
        const Draw *draw = &pages[slots[i] >> DRAW_PAGE_BITS]->draws[slots[i] & (DRAW_PAGE_SIZE - 1)];
        const i32x4 *rows = (const i32x4 *)draw;
        i32x4 last = rows[3];
        last[2] = (int32_t)all_styles[draw->style].material_at;
        texels[0] = rows[0];
        texels[1] = rows[1];
        texels[2] = rows[2];
        texels[3] = last;
    }
}

// A few rows at a time, so that the staging area stays in cache and does not grow with the scene.
static void upload_instances(void) {
    static i32x4 staged[STAGED_ROWS * ROW_INSTANCES * 4];
    uint32_t total = plan.instances.count, rows = total / ROW_INSTANCES + 1;
    if (rows > MAX_ROWS) {
        fail("too much to draw: the limit is %d instances a frame, in all views and shadows", MAX_ROWS * ROW_INSTANCES);
        return;
    }
    if (rows > gpu.instance_rows) {
        gl_delete_texture(gpu.instances);
        gpu.instance_rows = MIN(rows + rows / 2, MAX_ROWS);
        gpu.instances = gl_make_texture(GL_RGBA32UI, 1, ROW_INSTANCES * 4, gpu.instance_rows, GL_NEAREST);
    }
    gl_bind_texture(UNIT_INSTANCES, GL_TEXTURE_2D, gpu.instances);
    for (uint32_t first = 0; first < total; first += STAGED_ROWS * ROW_INSTANCES) {
        uint32_t count = MIN(total - first, STAGED_ROWS * ROW_INSTANCES);
        gather(staged, plan.instances.items + first, count);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)(first / ROW_INSTANCES), (GLsizei)MIN(count, ROW_INSTANCES) * 4,
                        (GLsizei)((count + ROW_INSTANCES - 1) / ROW_INSTANCES), GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                        staged);
    }
}

void runs_upload(void) {
    upload_materials();
    if (plan.blocks.count) upload_blocks();
    upload_instances();
}

void runs_bind_block(uint32_t pass) {
    glBindBufferRange(GL_UNIFORM_BUFFER, BLOCK_VIEW, gpu.blocks, (GLintptr)pass * (GLintptr)plan.block_stride,
                      plan.block_stride);
}

void runs_bind_material(const MaterialSetup *setup) {
    if (setup->page != gpu.bound_page)
        glBindBufferRange(GL_UNIFORM_BUFFER, BLOCK_MATERIALS, gpu.materials,
                          (GLintptr)setup->page * (GLintptr)PAGE_BYTES, (GLsizeiptr)PAGE_BYTES);
    gpu.bound_page = setup->page;
    const EffectHeader *effect = (const EffectHeader *)asset_get(setup->effect)->data;
    for (uint32_t unit = 0; unit < effect->texture_count; unit++) texture_bind(unit, setup->textures[unit]);
}

void runs_draw(uint32_t first, uint32_t end, bool depth_only) {
    const MaterialSetup *bound = NULL;
    for (uint32_t i = first; i < end; i++) {
        Run run = plan.runs.items[i];
        const BatchKey *key = &batches.items[run.batch].key;
        const Program *program =
            effect_variant(key->setup.effect, (key->skinned ? PROGRAM_SKINNED : 0) | (depth_only ? PROGRAM_DEPTH : 0));
        const GpuMesh *mesh = mesh_on_gpu(key->mesh);
        if (!program->name || !mesh->index_count) continue;
        gl_use_program(program->name);
        if (!bound || __builtin_memcmp(bound, &key->setup, sizeof *bound) != 0) {
            bound = &key->setup;
            // Both sides cast, so that a lone wall does whichever way it faces.
            gl_set_states(depth_only ? STATE_DEPTH_TESTING | STATE_DEPTH_WRITING : bound->states);
            gl_set_glow(bound->glow);
            runs_bind_material(bound);
        }
        gl_set_mirrored(key->mirrored);
        glUniform1i(program->base, (GLint)run.first);
        if (render_scene.wireframe && !depth_only && mesh_draw_edges) {
            mesh_draw_edges(key->mesh, run.count);
            continue;
        }
        gl_bind_vertex_array(mesh->vertex_array);
        glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)mesh->index_count, mesh->index_type, NULL, (GLsizei)run.count);
        gl_count_draw(mesh->index_count / 3 * run.count);
    }
    gl_set_mirrored(false);
    gl_set_glow(0);
}

void runs_draw_shadow(uint32_t pass) {
    gl_set_states(STATE_DEPTH_TESTING | STATE_DEPTH_WRITING);
    glClear(GL_DEPTH_BUFFER_BIT);
    runs_bind_block(pass);
    runs_draw(plan.passes.items[pass].first_run, plan.passes.items[pass].end_run, true);
}
