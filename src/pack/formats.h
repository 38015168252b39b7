// The binary forms of packs and of the basic assets. All are little-endian. A `Text` is the offset, from the start
// of the same blob, of a zero-terminated string; 0 means none.
#pragma once

#include <stdint.h>

typedef uint32_t Text;

// Stored in packs: add at the end only.
typedef enum {
    ASSET_FEATURE, // empty; its name says that the game has that feature
    ASSET_PACK,    // a deferred pack: the zero-terminated name of its file
    ASSET_SCRIPT,  // Lua source
    ASSET_DATA,    // a file as it is
    ASSET_MESH,
    ASSET_EFFECT,
    ASSET_MATERIAL,
    ASSET_TEXTURE,
    ASSET_MODEL,
    ASSET_SOUND,
    ASSET_FONT,
    ASSET_EMITTER,
    ASSET_SETTINGS,
    ASSET_KIND_COUNT,
} AssetKind;

// A pack file is the gzip of: PackHeader, the entries, their names, and blobs that each start at a multiple of 16.
#define PACK_MAGIC "KILN"
#define PACK_VERSION 1
#define PACK_MAX_BYTES (256u << 20)

typedef struct {
    char magic[4];
    uint32_t version;
    uint32_t size; // of the whole pack, unzipped
    uint32_t entry_count;
    char runtime[48]; // the file name, less ".js" or ".wasm", of the runtime beside it; empty in a deferred pack
} PackHeader;

typedef struct {
    Text name;
    uint32_t kind;
    uint32_t offset, size;
} PackEntry;

// A vertex holds the attributes that the mesh has, in this order. The number is also the shader's location.
typedef enum {
    VERTEX_POSITION, // 3 floats; always there
    VERTEX_COLOR,    // 4 unsigned bytes, sRGB
    VERTEX_NORMAL,   // 4 signed shorts, the last unused
    VERTEX_TANGENT,  // 4 signed bytes, the last the bitangent's sign, as in glTF
    VERTEX_UV,       // 2 floats, from the image's top left
    VERTEX_JOINTS,   // 4 unsigned shorts
    VERTEX_WEIGHTS,  // 4 unsigned bytes that sum to 255
    VERTEX_ATTRIBUTE_COUNT,
} VertexAttribute;

typedef enum { MESH_RAW, MESH_MESHOPT } MeshEncoding;

#define MESH_MAX_VERTICES (1u << 22)
#define MESH_MAX_INDICES (3u << 23)

// Followed by `vertex_bytes` of vertices (a multiple of 4), then `index_bytes` of indices.
typedef struct {
    uint32_t vertex_count, index_count;
    uint32_t vertex_bytes, index_bytes; // as stored
    uint8_t attributes;                 // a bit for each VertexAttribute
    uint8_t index_size;                 // 2 up to 65535 vertices, else 4
    uint8_t encoding;                   // MeshEncoding
    uint8_t step_bias;                  // see MeshoptHeader
    float min[3], max[3];
    float radius; // of a sphere round the box's centre that holds every vertex
} MeshHeader;

enum {
    STATE_ALPHA_TRANSPARENCY = 1 << 0,
    STATE_DEPTH_TESTING = 1 << 1,
    STATE_DEPTH_WRITING = 1 << 2,
    STATE_FACE_CULLING = 1 << 3,
    STATE_ADDITIVE = 1 << 4,
    STATES_OPAQUE = 0x0E,
    STATES_TRANSPARENT = 0x0B,
};

typedef enum { EFFECT_SURFACE, EFFECT_POST, EFFECT_RAW } EffectKind;

// An effect's programs are numbered by these bits.
enum { PROGRAM_SKINNED = 1, PROGRAM_DEPTH = 2, PROGRAM_VARIANTS = 4 };

// A colour is three numbers, typed as sRGB and stored linear.
typedef enum { UNIFORM_FLOAT, UNIFORM_VEC2, UNIFORM_VEC3, UNIFORM_VEC4, UNIFORM_COLOR, UNIFORM_TEXTURE } UniformType;
enum { STAGE_VERTEX = 1, STAGE_FRAGMENT = 2 };

#define EFFECT_MAX_VECTORS 64
#define EFFECT_MAX_TEXTURES 8

typedef struct {
    Text name;
    uint8_t type;   // UniformType
    uint8_t stages; // STAGE_ bits
    uint8_t at;     // a texture's unit, or the index of the first float in the material's values
    uint8_t absent; // 1 if it switches on a `define` that this build of the effect leaves off
} EffectUniform;

// Followed by `uniform_count` EffectUniforms, then the texts.
typedef struct {
    uint8_t kind;   // EffectKind
    uint8_t states; // the default for its materials
    uint8_t vector_count, texture_count;
    uint32_t uniform_count;
    float bounds_margin; // how many metres the vertex shader may move a vertex
    Text files;          // one name a line; line N (from 0) is source string N of the `#line` directives
    Text feedback;       // one transform feedback output a line
    struct {
        Text vertex, fragment;
    } programs[PROGRAM_VARIANTS]; // none where the game's features need no such variant
} EffectHeader;

enum {
    SAMPLE_CLAMP_U = 1 << 0,
    SAMPLE_MIRROR_U = 1 << 1,
    SAMPLE_CLAMP_V = 1 << 2,
    SAMPLE_MIRROR_V = 1 << 3,
    SAMPLE_NEAREST = 1 << 4,
    SAMPLE_LINEAR_DATA = 1 << 5, // not a colour, so not sRGB
};

typedef struct {
    Text name; // none: white
    uint32_t sampling;
} MaterialTexture;

// Followed by `vector_count` * 4 floats, `texture_count` MaterialTextures in the order of their units, then the texts.
typedef struct {
    Text effect;
    uint8_t states;
    uint8_t vector_count, texture_count; // as in the effect
    uint8_t unused;
} MaterialHeader;

typedef enum { TEXTURE_PNG, TEXTURE_JPEG, TEXTURE_RGBA8, TEXTURE_DXT1, TEXTURE_DXT3, TEXTURE_DXT5 } TextureFormat;

#define TEXTURE_MAX_SIDE 4096

// Followed by a PNG or JPEG file, or by the levels from the largest down, each with its top row first.
typedef struct {
    uint16_t width, height; // a PNG or JPEG that is larger is scaled to these as it is decoded
    uint8_t format;         // TextureFormat
    uint8_t levels;         // 1 for PNG and JPEG
    uint16_t unused;
} TextureHeader;
