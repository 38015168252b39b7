#include "platform/platform.h"
#include "render/gl/internal.h"

#include <string.h>

#define SAMPLES 4

typedef struct {
    uint32_t use, format, width, height, samples, with_normals;
} Key;

typedef struct {
    Key key;
    Surface surface;
    GLuint renderbuffers[3];
    bool used;
} Kept;

float surface_scale;

static ARRAY(Kept) kept;
static GLenum light_format;
static uint32_t light_samples;

void surfaces_forget(void) {
    kept.count = 0;
    bool hdr = feature_enabled("hdr");
    bool floats = hdr && (platform_gl_extension("EXT_color_buffer_float") ||
                          platform_gl_extension("EXT_color_buffer_half_float"));
    light_format = floats ? GL_RGBA16F : GL_SRGB8_ALPHA8;
    surface_scale = hdr && !floats ? 0.25f : 1;
    GLint most = SAMPLES;
    if (floats) {
        most = 0;
        glGetInternalformativ(GL_RENDERBUFFER, light_format, GL_SAMPLES, 1, &most);
    }
    light_samples = (uint32_t)MIN(most, SAMPLES);
}

void surfaces_release_unused(void) {
    for (uint32_t i = kept.count; i--;) {
        Kept *entry = &kept.items[i];
        if (entry->used) {
            entry->used = false;
            continue;
        }
        glDeleteFramebuffers(1, &entry->surface.framebuffer);
        glDeleteRenderbuffers(3, entry->renderbuffers);
        gl_delete_texture(entry->surface.texture);
        array_remove(&kept, i);
    }
}

static GLuint attach_renderbuffer(const Key *key, GLenum attachment, GLenum format) {
    GLuint renderbuffer;
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, (GLsizei)key->samples, format, (GLsizei)key->width,
                                     (GLsizei)key->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}

static Surface find(Key key) {
    array_each(entry, &kept) {
        if (memcmp(&entry->key, &key, sizeof key) == 0) {
            entry->used = true;
            return entry->surface;
        }
    }
    Kept *entry = array_push(&kept);
    *entry = (Kept){.key = key, .surface = {.width = key.width, .height = key.height}, .used = true};
    glGenFramebuffers(1, &entry->surface.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, entry->surface.framebuffer);
    if (key.samples) {
        entry->renderbuffers[0] = attach_renderbuffer(&key, GL_COLOR_ATTACHMENT0, key.format);
    } else {
        bool is_depth = key.use == SURFACE_DEPTH;
        entry->surface.texture =
            gl_make_texture(key.format, 1, key.width, key.height, is_depth ? GL_NEAREST : GL_LINEAR);
        glFramebufferTexture2D(GL_FRAMEBUFFER, is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               entry->surface.texture, 0);
    }
    if (key.use == SURFACE_SCENE)
        entry->renderbuffers[1] = attach_renderbuffer(&key, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    if (key.with_normals) entry->renderbuffers[2] = attach_renderbuffer(&key, GL_COLOR_ATTACHMENT1, GL_RGBA8);
    return entry->surface;
}

Surface surface_for_scene(uint32_t width, uint32_t height, bool multisampled, bool with_normals) {
    return find((Key){SURFACE_SCENE, light_format, width, height, multisampled ? light_samples : 0, with_normals});
}

Surface surface_texture(SurfaceUse use, GLenum format, uint32_t width, uint32_t height) {
    return find((Key){.use = use, .format = format ? format : light_format, .width = width, .height = height});
}

void surface_copy(Surface from, Surface to, GLbitfield buffers) {
    GLint width = (GLint)from.width, height = (GLint)from.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, buffers, GL_NEAREST);
}
