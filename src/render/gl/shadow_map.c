#include "render/gl/shadow_map.h"

static void resize(ShadowMap *map, uint32_t size) {
    GLenum target = map->target;
    gl_delete_texture(map->texture);
    glGenTextures(1, &map->texture);
    gl_bind_texture(map->unit, target, map->texture);
    if (target == GL_TEXTURE_CUBE_MAP)
        glTexStorage2D(target, 1, GL_DEPTH_COMPONENT24, (GLsizei)size, (GLsizei)size);
    else
        glTexStorage3D(target, 1, GL_DEPTH_COMPONENT24, (GLsizei)size, (GLsizei)size, (GLsizei)map->layers);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    for (uint32_t layer = 0; layer < map->layers; layer++) {
        glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffers[layer]);
        if (target == GL_TEXTURE_CUBE_MAP)
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer,
                                   map->texture, 0);
        else
            glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, map->texture, 0, (GLint)layer);
    }
    map->size = size;
}

void shadow_map_create(ShadowMap *map) {
    map->texture = 0;
    glGenFramebuffers((GLsizei)map->layers, map->framebuffers);
    resize(map, 1);
}

void shadow_map_draw(ShadowMap *map, uint32_t size, uint32_t first_pass) {
    if (size != map->size) resize(map, size);
    for (uint32_t layer = 0; layer < map->layers; layer++) {
        gl_bind_target(map->framebuffers[layer], size, size);
        runs_draw_shadow(first_pass + layer);
    }
}
