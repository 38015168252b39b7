// Reads a file through Assimp into a Scene, and makes up for what Assimp's importers each do their own way.
#pragma once

#include "bake/model/scene.h"

#include <assimp/scene.h>

typedef enum { FORMAT_GLTF, FORMAT_OBJ, FORMAT_COLLADA, FORMAT_FBX } Format;

// web/cli/gltf/nodes.ts puts this after the name of every glTF node.
#define GLTF_MARK '\x1f'

typedef struct {
    const char *key, *value; // only COLLADA's tables have values
    uint32_t node;
} NameEntry;

typedef ARRAY(NameEntry) NameTable;

typedef struct {
    Job *job;
    Format format;
    bool linear_colors; // of materials
    const struct aiScene *source;
    Scene *scene;
    const struct aiNode **nodes; // for each of the scene's
    NameTable node_names;        // by Assimp's name
    NameTable collada_names;     // by id
    NameTable local_bind_shapes; // by node id: the text of its skin's matrix, where that lacks the node's parents
    bool lists_no_clips;         // a COLLADA file, whose animations are then one clip
} Reader;

// Sets `format` and `source`.
bool read_file(Reader *reader);
// Readies a COLLADA file's text, and notes what Assimp would lose.
char *prepare_collada(Reader *reader, const char *original);
// Makes up for what Blender leaves out of the skin on a node.
void complete_collada_skin(const Reader *reader, uint32_t node, SceneBone *bones, uint32_t bone_count);

void names_sort(NameTable *table);
// The first entry with this key, or NULL.
const NameEntry *names_lookup(const NameTable *table, const char *key);

// In this order.
bool read_nodes(Reader *reader);
void read_devices(Reader *reader);
void read_materials(Reader *reader);
bool read_meshes(Reader *reader);
bool read_clips(Reader *reader);

// The scene's node that Assimp calls this, or -1.
int32_t reader_node(const Reader *reader, const char *name);
Affine affine_from_assimp(const struct aiMatrix4x4 *matrix);
float linear_to_srgb_channel(float value);
