// Marching cubes.
#pragma once

#include "pack/formats.h"
#include "world/blobs/field.h"

#define MESHER_MAX_RESOLUTION 128

// A closed raw mesh of the field's surface, with colours and normals, from `resolution` samples along the longest side
// of its box. It lasts until the next call.
const MeshHeader *mesher_run(Field field, uint32_t resolution);
