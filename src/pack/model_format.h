// The binary form of a model. Its meshes, materials and textures are pack entries of their own.
#pragma once

#include "pack/formats.h"

#define MODEL_VERSION 1
#define MODEL_MAX_ITEMS 65535u // of each: nodes, joints, parts, morph weights, clips
#define MODEL_MAX_DELTAS (1u << 22)
#define CLIP_MAX_KEYS (1u << 18)
#define CLIP_MAX_BYTES (1u << 24)

// In place of a node's index: the model as a whole.
#define MODEL_ROOT (-1)

// Where a node's position, rotation and scale start among its values.
enum { NODE_POSITION = 0, NODE_ROTATION = 3, NODE_SCALE = 7, NODE_VALUES = 10 };

// A parent comes before its children.
typedef struct {
    Text name;
    int32_t parent;
    float values[NODE_VALUES];
    uint8_t kind;     // kiln_node_kind
    uint8_t animated; // some clip drives it
    uint16_t unused;
} ModelNode;

// What a vertex's joint numbers count.
typedef struct {
    uint32_t node;
    float radius;             // of a sphere round the node, in its space, that holds every vertex it moves
    float inverse_bind[4][3]; // columns
} ModelJoint;

// One draw. A skinned part's joints put it in the model's space, so its node is an unmoved child of the root.
typedef struct {
    Text mesh, material;
    int32_t node;   // the one that places it
    int32_t holder; // the one that the file put it on: a lone part may have been moved from there to the root
    uint32_t skinned;
    uint32_t first_morph, morph_count;
} ModelPart;

// How far a morph target is applied, by default.
typedef struct {
    Text name;
    float value;
} ModelWeight;

// One morph target of one part: a run of its vertices, and a delta for each.
typedef struct {
    uint32_t weight;
    uint32_t first_vertex, vertex_count;
    uint32_t first_delta;
    float position_step;
} ModelMorph;

#define MORPH_NORMAL_STEP (1.0f / 128)

// For each axis, steps of position in the high 16 bits and of normal in the low 16, both signed.
typedef struct {
    int32_t axes[3];
} MorphDelta;

typedef enum { DEVICE_POINT_LIGHT, DEVICE_SUN, DEVICE_PERSPECTIVE, DEVICE_ORTHOGRAPHIC } DeviceKind;

// A light or a camera.
typedef struct {
    uint32_t node;
    uint32_t kind;     // DeviceKind
    float rotation[4]; // within its node; it faces -Z
    union {
        struct {
            float color[3], intensity, range;
        } light;
        struct {
            float extent, near, far; // the extent is the vertical field of view, or the height
        } camera;
    };
} ModelDevice;

// A clip's channels share one list of times, between which they are linear; a time given twice is a jump. Its data is
// the times, as floats, and then the channels in the order of their targets. A target is a node's index times
// NODE_VALUES plus one of its values or, past all those, a ModelWeight.
//
// A channel starts with a varint: its ChannelForm in the low 2 bits, and above them how many targets were skipped.
typedef enum {
    CHANNEL_DEFAULT,  // holds the default value
    CHANNEL_CONSTANT, // a float follows
    CHANNEL_KEYED,    // a float step follows, then for each time a zigzag varint: the change of slope, in steps
} ChannelForm;

typedef struct {
    Text name;
    float seconds;
    uint32_t key_count;
    uint32_t offset, size; // of its data, which starts at a multiple of 4
} ModelClip;

// Followed by the lists in the order of their counts, then the clips' data and the texts.
typedef struct {
    uint32_t version;
    uint32_t node_count, joint_count, part_count, weight_count, morph_count, device_count, clip_count, delta_count;
    uint32_t skeleton_count; // every joint's node is among this many first nodes
    float min[3], max[3];    // in the default pose
} ModelHeader;

typedef struct {
    const ModelHeader *header;
    const ModelNode *nodes;
    const ModelJoint *joints;
    const ModelPart *parts;
    const ModelWeight *weights;
    const ModelMorph *morphs;
    const ModelDevice *devices;
    const ModelClip *clips;
    const MorphDelta *deltas;
} ModelData;

ModelData model_data(const void *blob);
// The bytes of the header and the lists.
uint32_t model_lists_size(const ModelHeader *header);

// Whether every count, index and offset is in bounds. Channels are checked as they are read.
bool model_is_sound(const uint8_t *blob, uint32_t size);

// A MESH_MESHOPT mesh's vertex bytes are this, then meshoptimizer's vertex stream and padding. The stream has the usual
// layout, but positions and UVs are 32-bit counts of steps plus 256 times the mesh's `step_bias`, and a normal is
// folded onto an octahedron: x and y, from -normal_steps to normal_steps, are its first two shorts less its third.
// These offsets keep the numbers from changing sign, so that their high bytes pack to little or nothing.
typedef struct {
    float position_step, uv_step, normal_steps;
    uint32_t stream_bytes;
} MeshoptHeader;

bool meshopt_mesh_decode(const MeshHeader *header, void *vertices, void *indices);
