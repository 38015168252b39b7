// Carries out the plan. Each run is one instanced draw, whose vertex shader finds its instance in one texture and its
// transform in another, where still ones stay from frame to frame.
#include "core/error.h"
#include "render/draws.h"
#include "render/gl/internal.h"
#include "render/styles.h"

// Emscripten provides it, but its header cannot be read as native code, which is how the linter reads this file.
void glMultiDrawElementsInstancedWEBGL(GLenum mode, const GLsizei *counts, GLenum type, const void *const *offsets,
                                       const GLsizei *instance_counts, GLsizei draw_count);

// As kiln/surface_end.glsl expects, with three texels each.
#define ROW_TRANSFORMS 256
#define PAGE_ROWS (DRAW_PAGE_SIZE / ROW_TRANSFORMS)
#define MAX_CALL_MESHES 64
#define MAX_ROWS 4096
#define PAGE_BYTES (MATERIAL_PAGE_VECTORS * 16)

typedef struct {
    GLuint name;
    uint32_t rows;
} DataTexture;

static struct {
    DataTexture instances, transforms;
    GLuint blocks, materials;
    uint32_t block_bytes, material_pages;
    uint32_t bound_page, bound_pass;
} gpu;

static void upload_poses(const FramePose *poses, uint32_t count, uint32_t place);

void runs_forget(void) {
    draws_send_poses = upload_poses;
    gpu = (typeof(gpu)){.bound_pass = UINT32_MAX};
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

// Returns whether it was made anew, and so is empty.
static bool reserve_rows(DataTexture *texture, uint32_t unit, GLenum format, uint32_t width, uint32_t rows) {
    if (MAX(rows, 1) <= texture->rows) return false;
    gl_delete_texture(texture->name);
    // Some GPUs allow no more than MAX_ROWS, so spare room alone never passes it.
    texture->rows = MIN(rows + rows / 2 + 1, rows > MAX_ROWS ? MAX_ROWS * 2 : MAX_ROWS);
    texture->name = gl_make_texture(format, 1, width, texture->rows, GL_NEAREST);
    gl_bind_texture(unit, GL_TEXTURE_2D, texture->name);
    return true;
}

// Sends items `first` up to `end` of a list that wraps at `row` items, rounded out to whole rows if it spans several.
static void upload_span(const void *items, uint32_t top, uint32_t row, uint32_t first, uint32_t end, bool transforms) {
    uint32_t rows = (end - 1) / row - first / row + 1, texels = transforms ? 3 : 1;
    gl_bind_texture(transforms ? UNIT_TRANSFORMS : UNIT_INSTANCES, GL_TEXTURE_2D,
                    transforms ? gpu.transforms.name : gpu.instances.name);
    first -= rows > 1 ? first % row : 0;
    glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)(first % row * texels), (GLint)(top + first / row),
                    (GLsizei)((rows > 1 ? row : end - first) * texels), (GLsizei)rows,
                    transforms ? GL_RGBA : GL_RGBA_INTEGER, transforms ? GL_FLOAT : GL_UNSIGNED_INT,
                    (const f32x4 *)items + (size_t)first * texels);
}

// Half is for poses, of which a frame may bring one for every draw.
static void reserve_transforms(void) {
    if (!reserve_rows(&gpu.transforms, UNIT_TRANSFORMS, GL_RGBA32F, ROW_TRANSFORMS * 3,
                      draw_pages.count * PAGE_ROWS * 2))
        return;
    array_each(page, &draw_pages) {
        if (*page) (*page)->unsent = UINT64_MAX;
    }
}

static void upload_poses(const FramePose *poses, uint32_t count, uint32_t place) {
    reserve_transforms();
    upload_span(poses, place / ROW_TRANSFORMS, ROW_TRANSFORMS, 0, count, true);
}

static void upload_transforms(void) {
    reserve_transforms();
    for (uint32_t number = 0; number < draw_pages.count; number++) {
        DrawPage *page = draw_pages.items[number];
        uint64_t blocks = page ? page->unsent : 0;
        if (!blocks) continue;
        upload_span(page->transforms, number * PAGE_ROWS, ROW_TRANSFORMS,
                    (uint32_t)__builtin_ctzll(blocks) * DRAW_BLOCK_SIZE,
                    DRAW_PAGE_SIZE - (uint32_t)__builtin_clzll(blocks) * DRAW_BLOCK_SIZE, true);
        page->unsent = 0;
    }
}

static void upload_instances(void) {
    uint32_t count = plan.instances.count;
    if (count >= MAX_ROWS * INSTANCE_ROW) {
        fail("too much to draw: the limit is %d instances a frame, in all views and shadows",
             MAX_ROWS * INSTANCE_ROW - 1);
        return;
    }
    reserve_rows(&gpu.instances, UNIT_INSTANCES, GL_RGBA32UI, INSTANCE_ROW, count / INSTANCE_ROW + 1);
    if (count) upload_span(plan.instances.items, 0, INSTANCE_ROW, 0, count, false);
}

void runs_upload(void) {
    upload_materials();
    if (plan.blocks.count) upload_blocks();
    upload_transforms();
    upload_instances();
}

void runs_bind_block(uint32_t pass) {
    if (pass == gpu.bound_pass) return;
    gpu.bound_pass = pass;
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

static bool same_setup(const MaterialSetup *a, const MaterialSetup *b) {
    const i32x4 *x = (const i32x4 *)a->textures, *y = (const i32x4 *)b->textures;
    return a->effect == b->effect && a->page == b->page && a->states == b->states && a->glow == b->glow &&
           !sign_bits((x[0] != y[0]) | (x[1] != y[1]));
}

// A skinned draw finds its morphs by vertex number, so it needs the mesh's own buffers.
static uint32_t shelf_of(const BatchKey *key) {
    return key->skinned ? 0 : library.meshes.items[key->mesh].shelf;
}

// Draws as many runs as need no change of state between them, and returns their number.
static uint32_t draw_from_shelf(const Run *runs, uint32_t available, GLint base_location) {
    GLint bases[MAX_CALL_MESHES];
    GLsizei index_counts[MAX_CALL_MESHES], instance_counts[MAX_CALL_MESHES];
    const void *offsets[MAX_CALL_MESHES];
    const BatchKey *first = &batches.items[runs[0].batch].key;
    uint32_t count = 0, triangles = 0;
    do {
        const BatchKey *key = &batches.items[runs[count].batch].key;
        if (count && (shelf_of(key) != shelf_of(first) || key->mirrored != first->mirrored ||
                      !same_setup(&key->setup, &first->setup)))
            break;
        const RenderMesh *mesh = &library.meshes.items[key->mesh];
        gl_bind_vertex_array(shelf_with(key->mesh));
        bases[count] = (GLint)runs[count].first;
        index_counts[count] = mesh->index_count;
        instance_counts[count] = (GLsizei)runs[count].count;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
        offsets[count] = (const void *)((uintptr_t)mesh->first_index * 2);
        triangles += mesh->index_count / 3u * runs[count].count;
    } while (++count < MIN(available, MAX_CALL_MESHES) && has_multi_draw);
    glUniform1iv(base_location, (GLsizei)count, bases);
    if (count == 1)
        glDrawElementsInstanced(GL_TRIANGLES, index_counts[0], GL_UNSIGNED_SHORT, offsets[0], instance_counts[0]);
    else
        glMultiDrawElementsInstancedWEBGL(GL_TRIANGLES, index_counts, GL_UNSIGNED_SHORT, offsets, instance_counts,
                                          (GLsizei)count);
    gl_count_draw(triangles);
    return count;
}

static void draw_alone(Run run, GLint base_location, bool as_edges) {
    uint16_t slot = batches.items[run.batch].key.mesh;
    const GpuMesh *mesh = mesh_on_gpu(slot);
    if (!mesh->index_count) return;
    glUniform1i(base_location, (GLint)run.first);
    if (as_edges) {
        mesh_draw_edges(slot, run.count);
        return;
    }
    gl_bind_vertex_array(mesh->vertex_array);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)mesh->index_count, mesh->index_type, NULL, (GLsizei)run.count);
    gl_count_draw(mesh->index_count / 3 * run.count);
}

void runs_draw(uint32_t first, uint32_t end, bool depth_only) {
    const MaterialSetup *bound = NULL;
    bool as_edges = render_scene.wireframe && !depth_only && mesh_draw_edges;
    for (uint32_t i = first; i < end; i++) {
        const Run *run = &plan.runs.items[i];
        const BatchKey *key = &batches.items[run->batch].key;
        const Program *program =
            effect_variant(key->setup.effect, (key->skinned ? PROGRAM_SKINNED : 0) | (depth_only ? PROGRAM_DEPTH : 0));
        if (!program->name) continue;
        gl_use_program(program->name);
        if (!bound || !same_setup(bound, &key->setup)) {
            bound = &key->setup;
            // Both sides cast, so that a lone wall does whichever way it faces.
            gl_set_states(depth_only ? STATE_DEPTH_TESTING | STATE_DEPTH_WRITING : bound->states);
            gl_set_glow(bound->glow);
            runs_bind_material(bound);
        }
        gl_set_mirrored(key->mirrored);
        if (shelf_of(key) && !as_edges)
            i += draw_from_shelf(run, end - i, program->base) - 1;
        else
            draw_alone(*run, program->base, as_edges);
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
