#include "bake/assets/tangents.h"

#include "core/memory.h"

#include <cglm/cglm.h>

typedef struct {
    vec3 right, up;
} ImageAxes;

static void add_triangle(const MeshSource *mesh, const uint32_t *corners, ImageAxes *sums) {
    vec3 *positions = (vec3 *)mesh->positions, first, second, cross;
    vec2 *uvs = (vec2 *)mesh->uvs, first_uv, second_uv;
    glm_vec3_sub(positions[corners[1]], positions[corners[0]], first);
    glm_vec3_sub(positions[corners[2]], positions[corners[0]], second);
    glm_vec2_sub(uvs[corners[1]], uvs[corners[0]], first_uv);
    glm_vec2_sub(uvs[corners[2]], uvs[corners[0]], second_uv);
    glm_vec3_cross(first, second, cross);
    float weight = copysignf(glm_vec3_norm(cross), glm_vec2_cross(first_uv, second_uv));
    ImageAxes axes;
    for (int i = 0; i < 3; i++) {
        axes.right[i] = first[i] * second_uv[1] - second[i] * first_uv[1];
        axes.up[i] = first[i] * second_uv[0] - second[i] * first_uv[0];
    }
    float right = weight / glm_vec3_norm(axes.right), up = weight / glm_vec3_norm(axes.up);
    for (int i = 0; i < 3 && isfinite(right) && isfinite(up); i++) {
        glm_vec3_muladds(axes.right, right, sums[corners[i]].right);
        glm_vec3_muladds(axes.up, up, sums[corners[i]].up);
    }
}

float *tangents_compute(const MeshSource *mesh) {
    ImageAxes *sums = memory_alloc(mesh->vertex_count * sizeof *sums);
    float *tangents = memory_alloc(mesh->vertex_count * sizeof(float[4]));
    for (uint32_t i = 0; i < mesh->index_count; i += 3) add_triangle(mesh, mesh->indices + i, sums);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        float *tangent = tangents + i * 4;
        vec3 normal, bitangent;
        glm_vec3_normalize_to((float *)mesh->normals + i * 3, normal);
        glm_vec3_copy(sums[i].right, tangent);
        glm_vec3_muladds(normal, -glm_vec3_dot(normal, tangent), tangent);
        if (!isnormal(glm_vec3_norm2(tangent)))
            glm_vec3_cross(normal, fabsf(normal[1]) < 0.9f ? GLM_YUP : GLM_ZUP, tangent);
        glm_vec3_cross(normal, tangent, bitangent);
        tangent[3] = glm_vec3_dot(bitangent, sums[i].up) < 0 ? -1 : 1;
    }
    memory_free(sums);
    return tangents;
}
