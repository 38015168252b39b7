#include "pack/model_format.h"
#include "pack/pack.h"

#include <math.h>
#include <meshoptimizer.h>
#include <string.h>

static void count_steps(uint8_t *numbers, uint32_t count, float step, float bias) {
    for (uint32_t i = 0; i < count; i++, numbers += sizeof(float)) {
        int32_t steps;
        memcpy(&steps, numbers, sizeof steps);
        float value = ((float)steps - bias) * step;
        memcpy(numbers, &value, sizeof value);
    }
}

static void unfold_normal(int16_t *normal, float steps) {
    float x = (float)(normal[0] - normal[2]), y = (float)(normal[1] - normal[2]), z = steps - fabsf(x) - fabsf(y);
    if (z < 0) {
        x += x < 0 ? -z : z;
        y += y < 0 ? -z : z;
    }
    float scale = 32767 / sqrtf(x * x + y * y + z * z + 0.01f);
    normal[0] = (int16_t)(x * scale);
    normal[1] = (int16_t)(y * scale);
    normal[2] = (int16_t)(z * scale);
}

bool meshopt_mesh_decode(const MeshHeader *header, void *vertices, void *indices) {
    const MeshoptHeader *steps = (const MeshoptHeader *)(header + 1);
    uint32_t attributes = header->attributes, stride = vertex_size(attributes);
    if (header->vertex_bytes < sizeof *steps || steps->stream_bytes > header->vertex_bytes - sizeof *steps ||
        header->index_count % 3 || !(fabsf(steps->normal_steps) <= INT16_MAX) ||
        meshopt_decodeVertexBuffer(vertices, header->vertex_count, stride, (const uint8_t *)(steps + 1),
                                   steps->stream_bytes) ||
        meshopt_decodeIndexBuffer(indices, header->index_count, header->index_size,
                                  (const uint8_t *)steps + header->vertex_bytes, header->index_bytes))
        return false;
    uint32_t normal_at = vertex_size(attributes & ((1 << VERTEX_NORMAL) - 1));
    uint32_t uv_at = vertex_size(attributes & ((1 << VERTEX_UV) - 1));
    float bias = (float)header->step_bias * 256;
    uint8_t *vertex = vertices;
    for (uint32_t i = 0; i < header->vertex_count; i++, vertex += stride) {
        count_steps(vertex, 3, steps->position_step, bias);
        if (attributes & 1 << VERTEX_NORMAL) unfold_normal((int16_t *)(vertex + normal_at), steps->normal_steps);
        if (attributes & 1 << VERTEX_UV) count_steps(vertex + uv_at, 2, steps->uv_step, bias);
    }
    return true;
}
