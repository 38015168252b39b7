// A model file's content, whatever its format: what the reader gives the rest of the baker. It lives in the job's
// memory.
#pragma once

#include "bake/assets/material.h"
#include "core/affine.h"
#include "pack/model_format.h"

#define SCENE_MAX_DEPTH 1000

// A parent comes before its children.
typedef struct {
    const char *name; // may be NULL
    int32_t parent;
    Affine transform;
    bool pivot; // only one factor of its single child's transform, as FBX has them
} SceneNode;

typedef struct {
    uint32_t node;
    Affine inverse_bind;
} SceneBone;

// Whole vertices, not differences.
typedef struct {
    const char *name;
    float weight;
    const kiln_vec3 *positions, *normals; // normals may be NULL
} SceneMorph;

// All but the positions and indices may be NULL. Forms are those of MeshSource, with the heaviest weight first.
typedef struct {
    uint32_t vertex_count, index_count, bone_count, morph_count;
    uint32_t material;
    const kiln_vec3 *positions, *normals;
    const float *tangents, *uvs, *colors, *weights;
    const uint16_t *joints; // count the bones
    const uint32_t *indices;
    const SceneBone *bones;
    const SceneMorph *morphs;
} SceneMesh;

// The parts of a node follow each other, and share its morph weights.
typedef struct {
    uint32_t node, mesh;
} ScenePart;

#define SCENE_MAX_UNIFORMS 16

// The uniforms' textures are the names of SceneImages.
typedef struct {
    const char *name;
    MaterialSource source;
    UniformValue uniforms[SCENE_MAX_UNIFORMS];
    bool has_normal_map;
} SceneMaterial;

typedef struct {
    const char *name;  // of the asset
    const char *label; // for messages
    bool is_file;      // so `name` is its path
    const uint8_t *bytes;
    size_t size;
} SceneImage;

typedef enum { PROPERTY_POSITION, PROPERTY_ROTATION, PROPERTY_SCALE, PROPERTY_MORPH } Property;
typedef enum { KEYS_LINEAR, KEYS_STEP, KEYS_CUBIC } Interpolation;

typedef struct {
    uint32_t node;
    Property property;
    uint32_t morph; // which of the node's, for PROPERTY_MORPH
    Interpolation interpolation;
    uint32_t key_count;
    double *times;
    f32x4 *values; // a cubic key has three: the tangent in, the value and the tangent out
    bool filler;   // the reader may have made it up from the node's default
} SceneChannel;

typedef struct {
    const char *name; // may be NULL
    double seconds;
    uint32_t channel_count;
    SceneChannel *channels;
} SceneClip;

typedef struct {
    float unit;            // metres in one of the file's
    bool scales_for_units; // its exporters convert units by scaling even nodes that have meshes
    uint32_t node_count, mesh_count, part_count, material_count, image_count, clip_count, device_count;
    SceneNode *nodes;
    SceneMesh *meshes;
    ScenePart *parts;
    SceneMaterial *materials;
    SceneImage *images;
    SceneClip *clips;
    ModelDevice *devices; // lengths are in metres
} Scene;

// Reads the job's file. Defined in assimp/, which only the WebAssembly baker has.
bool scene_read(Job *job, Scene *scene);

#define JOB_ARRAY(job, type, count) ((type *)job_alloc(job, sizeof(type) * (size_t)(count)))
