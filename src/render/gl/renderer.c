// The order of a frame.
#include "core/error.h"
#include "core/hooks.h"
#include "render/gl/internal.h"
#include "render/render.h"

Surface render_surface;

typedef struct {
    const char *name;
    RenderFeature *feature;
} Offer;

static ARRAY(Offer) offers;
static RenderFeature *features; // those that the game has
static ARRAY(uint32_t) view_passes;
static bool has_context;

void render_add_feature(const char *name, RenderFeature *feature) {
    *array_push(&offers) = (Offer){name, feature};
}

void render_forget_context(void) {
    has_context = false;
}

static void start_context(void) {
    gl_reset_state();
    effects_forget();
    meshes_forget();
    shelves_forget();
    textures_forget();
    runs_forget();
    surfaces_forget();
    screen_forget();
    features = NULL;
    for (uint32_t i = offers.count; i--;) {
        if (feature_enabled(offers.items[i].name)) {
            offers.items[i].feature->next = features;
            features = offers.items[i].feature;
        }
    }
    RUN_HOOKS(features, create);
}

void render_assets_changed(void) {
    if (!has_context) start_context();
    has_context = true;
    effects_compile();
    textures_upload_for_materials();
}

static void plan_frame(void) {
    plan_clear();
    for (uint32_t i = 0; i < render_views.count; i++) {
        const FrameView *view = &render_views.items[i];
        uint32_t pass = plan_pass(&view->camera, (uint32_t)view->width, (uint32_t)view->height, view->layers, false);
        *array_reach(&view_passes, i) = pass;
        pass_block(pass)->target_scale = surface_scale;
        if (view->camera.half_height > 0) {
            RUN_HOOKS(features, plan_view, i, pass);
        }
    }
}

static void draw_scene(const FrameView *view, uint32_t pass_index) {
    static const GLenum both[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    const Pass *pass = &plan.passes.items[pass_index];
    bool with_normals = render_scene.contours.normal > 0;
    render_surface =
        surface_for_scene((uint32_t)view->width, (uint32_t)view->height, render_scene.antialiasing, with_normals);
    gl_bind_target(render_surface.framebuffer, render_surface.width, render_surface.height);
    if (with_normals) glDrawBuffers(2, both);
    const float *clear = render_scene.clear_color;
    gl_clear((f32x4){clear[0] * surface_scale, clear[1] * surface_scale, clear[2] * surface_scale, 1});
    runs_bind_block(pass_index);
    runs_draw(pass->first_run, pass->first_blended_run, false);
    if (with_normals) glDrawBuffers(1, both);
    for (RenderLayer layer = 0; layer < LAYER_COUNT && view->camera.half_height > 0; layer++) {
        if (layer == LAYER_TRANSPARENT) runs_draw(pass->first_blended_run, pass->end_run, false);
        RUN_HOOKS(features, draw[layer]);
    }
}

// Telling the GPU what is spent spares a tiled one from writing it to memory.
static Surface resolve_scene(void) {
    static const GLenum spent[] = {GL_DEPTH_ATTACHMENT, GL_COLOR_ATTACHMENT0};
    Surface picture = render_surface;
    if (!picture.texture) {
        picture = surface_texture(SURFACE_RESOLVED, 0, picture.width, picture.height);
        surface_copy(render_surface, picture, GL_COLOR_BUFFER_BIT);
    }
    glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, render_surface.texture ? 1 : 2, spent);
    return picture;
}

static void clear_uncovered_canvas(void) {
    array_each(view, &render_views) {
        if (!view->target && view->width == (int32_t)render_scene.width && view->height == (int32_t)render_scene.height)
            return;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    gl_clear((f32x4){0, 0, 0, 1});
}

void render_draw(void) {
    render_counts = (RenderCounts){};
    if (library.any_freed) {
        meshes_release_freed();
        textures_release_freed();
    }
    library.any_freed = false;
    plan_frame();
    runs_upload();
    if (error_pending) return;
    if (render_views.count) runs_bind_block(view_passes.items[0]);
    RUN_HOOKS(features, prepare);
    clear_uncovered_canvas();
    for (uint32_t i = 0; i < render_views.count; i++) {
        const FrameView *view = &render_views.items[i];
        if (view->camera.half_height > 0) {
            RUN_HOOKS(features, before_view, i);
        }
        draw_scene(view, view_passes.items[i]);
        screen_finish(resolve_scene(), view);
    }
    for (const RenderFeature *feature = features; feature; feature = feature->next) {
        if (feature->overlay) {
            gl_bind_target(0, render_scene.width, render_scene.height);
            feature->overlay(render_scene.width, render_scene.height);
        }
    }
    surfaces_release_unused();
}
