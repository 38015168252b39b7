#include "bake/model/geometry.h"
#include "core/memory.h"
#include "kiln/math.h"

#include <meshoptimizer.h>

#define CREASE_COSINE 0.72f // a little under 45 degrees, so that a bevel stays sharp
#define MAX_NEIGHBOURS 256

kiln_vec3 *smooth_normals(Job *job, const SceneMesh *mesh) {
    uint32_t count = mesh->vertex_count;
    const kiln_vec3 *positions = mesh->positions;
    kiln_vec3 *faces = memory_alloc(count * sizeof *faces), *normals = JOB_ARRAY(job, kiln_vec3, count);
    for (const uint32_t *corner = mesh->indices; corner < mesh->indices + mesh->index_count; corner += 3) {
        kiln_vec3 normal = kiln_vec3_cross(kiln_vec3_sub(positions[corner[1]], positions[corner[0]]),
                                           kiln_vec3_sub(positions[corner[2]], positions[corner[0]]));
        for (int i = 0; i < 3; i++) faces[corner[i]] = kiln_vec3_add(faces[corner[i]], normal);
    }
    // A list, through `next`, of the vertices at each place; its numbers count from 1.
    uint32_t *places = memory_alloc(count * sizeof *places), *next = memory_alloc(count * sizeof *next);
    uint32_t *first = memory_alloc(
        meshopt_generateVertexRemap(places, NULL, count, positions, count, sizeof *positions) * sizeof *first);
    for (uint32_t i = 0; i < count; i++) {
        faces[i] = unit_direction(faces[i]);
        next[i] = first[places[i]];
        first[places[i]] = i + 1;
    }
    for (uint32_t i = 0; i < count; i++) {
        kiln_vec3 sum = {};
        uint32_t other = first[places[i]];
        for (int seen = 0; other && seen < MAX_NEIGHBOURS; other = next[other - 1], seen++)
            if (kiln_vec3_dot(faces[i], faces[other - 1]) > CREASE_COSINE) sum = kiln_vec3_add(sum, faces[other - 1]);
        normals[i] = other ? faces[i] : unit_direction(sum);
    }
    memory_free(faces);
    memory_free(places);
    memory_free(next);
    memory_free(first);
    return normals;
}
