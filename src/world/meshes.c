#include "core/error.h"
#include "core/memory.h"
#include "core/pool.h"
#include "frame/frame.h"
#include "frame/resources.h"
#include "kiln/mesh.h"
#include "world/resources.h"
#include "world/scene.h"

#include <string.h>

typedef struct {
    AssetId asset; // none if it was made at run time
    uint32_t revision, users;
    ARRAY(uint8_t) made;
} Mesh;

static Pool meshes = POOL("mesh", Mesh);
static ARRAY(kiln_mesh) by_asset;

static void send(kiln_mesh handle, const Mesh *mesh) {
    FrameMesh *record = frame_add(FRAME_MESH, (uint32_t)sizeof *record + mesh->made.count);
    *record = (FrameMesh){pool_slot(handle.id), mesh->asset};
    if (mesh->made.count) memcpy(record + 1, mesh->made.items, mesh->made.count);
}

const MeshHeader *mesh_header(kiln_mesh mesh_ref) {
    const Mesh *mesh = pool_get(&meshes, mesh_ref.id);
    return !mesh ? NULL : (const MeshHeader *)(mesh->asset ? asset_get(mesh->asset)->data : mesh->made.items);
}

uint16_t mesh_slot(kiln_mesh mesh_ref) {
    return pool_get(&meshes, mesh_ref.id) ? pool_slot(mesh_ref.id) : 0;
}

kiln_mesh mesh_in_slot(uint16_t slot) {
    return (kiln_mesh){pool_handle(&meshes, slot)};
}

void mesh_retain(uint16_t slot, int change) {
    if (slot) ((Mesh *)pool_find(&meshes, mesh_in_slot(slot).id))->users += (uint32_t)change;
}

uint32_t mesh_users(uint16_t slot) {
    return ((const Mesh *)pool_find(&meshes, mesh_in_slot(slot).id))->users;
}

kiln_mesh kiln_mesh_load(const char *name) {
    AssetId asset = asset_require(ASSET_MESH, name);
    kiln_mesh *handle = array_reach(&by_asset, asset);
    Mesh *mesh = asset && !handle->id ? pool_add(&meshes, &handle->id) : NULL;
    if (mesh) {
        *mesh = (Mesh){.asset = asset, .revision = asset_get(asset)->revision};
        send(*handle, mesh);
    }
    return *handle;
}

void meshes_refresh(void) {
    array_each(handle, &by_asset) {
        Mesh *mesh = pool_find(&meshes, handle->id);
        if (mesh && mesh->revision != asset_get(mesh->asset)->revision) {
            mesh->revision = asset_get(mesh->asset)->revision;
            send(*handle, mesh);
        }
    }
}

static Mesh *get_made(kiln_mesh handle) {
    Mesh *mesh = pool_get(&meshes, handle.id);
    if (!mesh || !mesh->asset) return mesh;
    fail("the mesh \"%s\" belongs to the pack and cannot be changed", asset_get(mesh->asset)->name);
    return NULL;
}

static void release_with_scene(uint32_t id) {
    if (!((const Mesh *)pool_find(&meshes, id))->users) kiln_mesh_destroy((kiln_mesh){id});
}

kiln_mesh mesh_create_empty(void) {
    kiln_mesh handle;
    if (pool_add(&meshes, &handle.id))
        mesh_replace(handle, &(MeshHeader){.attributes = 1 << VERTEX_POSITION, .index_size = 2});
    scene_own(&meshes, handle.id, release_with_scene);
    return handle;
}

void mesh_replace(kiln_mesh mesh_ref, const MeshHeader *header) {
    Mesh *mesh = get_made(mesh_ref);
    if (!mesh) return;
    mesh->made.count = (uint32_t)sizeof *header + header->vertex_bytes + header->index_bytes;
    array_reserve(&mesh->made, mesh->made.count);
    memcpy(mesh->made.items, header, mesh->made.count);
    send(mesh_ref, mesh);
}

void kiln_mesh_destroy(kiln_mesh mesh_ref) {
    Mesh *mesh = get_made(mesh_ref);
    if (!mesh || (mesh->users && !fail("this mesh is still in use by %u objects", mesh->users))) return;
    array_free(&mesh->made);
    send(mesh_ref, mesh);
    pool_remove(&meshes, mesh_ref.id);
}
