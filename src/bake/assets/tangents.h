// Tangents for normal maps.
#pragma once

#include "bake/assets/mesh.h"

// Four numbers a vertex, for memory_free. As in glTF, the tangent points to the image's right, and
// cross(normal, tangent) times the fourth number points to its top. The mesh has normals, UVs and valid indices.
float *tangents_compute(const MeshSource *mesh);
