// Maps a file's materials onto the stock effects, and finds their images.
#include "bake/builders.h"
#include "bake/model/assimp/reader.h"
#include "bake/model/model.h"
#include "bake/texture/texture.h"
#include "core/memory.h"

#include <assimp/GltfMaterial.h>
#include <assimp/cimport.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define GL_NEAREST_FILTER 9728
#define ASSIMP_GREY 0.6f
#define MAPS_PER_MATERIAL 8

typedef struct {
    Reader *reader;
    const struct aiMaterial *from;
    SceneMaterial *material;
} Mapper;

float linear_to_srgb_channel(float value) {
    return value <= 0.0031308f ? value * 12.92f : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
}

static SceneImage *add_image(Reader *reader, SceneImage image) {
    Scene *scene = reader->scene;
    for (SceneImage *known = scene->images; known < scene->images + scene->image_count; known++)
        if (image.is_file ? strcmp(known->name, image.name) == 0
                          : known->size == image.size && memcmp(known->bytes, image.bytes, image.size) == 0)
            return known;
    if (!image.is_file) {
        image.name = job_format(reader->job, "%s#%u", reader->job->name, scene->image_count + 1);
        image.bytes = memcpy(job_alloc(reader->job, image.size), image.bytes, image.size);
    }
    scene->images[scene->image_count] = image;
    return &scene->images[scene->image_count++];
}

static const SceneImage *find_image(Reader *reader, const char *written) {
    Job *job = reader->job;
    const struct aiTexture *embedded = aiGetEmbeddedTexture(reader->source, written);
    const char *label = embedded && embedded->mFilename.length ? embedded->mFilename.data : written;
    SceneImage image = {.label = job_format(job, "\"%s\"", label)};
    if (embedded && !embedded->mHeight && embedded->mWidth) {
        image.bytes = (const uint8_t *)embedded->pcData;
        image.size = embedded->mWidth;
        return add_image(reader, image);
    }
    image.name = model_side_file(job, written);
    const Builder *builder = image.name ? builder_for_path(image.name, NULL) : NULL;
    image.is_file = builder && builder->kind == ASSET_TEXTURE;
    if (!image.is_file) {
        job_warn(job, "the texture %s %s, so it is drawn as a placeholder", image.label,
                 image.name ? "is not a PNG, JPEG, TGA or DDS file" : "is missing");
        placeholder_image(&image);
    }
    return add_image(reader, image);
}

static UniformValue *add_uniform(Mapper *mapper, const char *name) {
    UniformValue *uniform = &mapper->material->uniforms[mapper->material->source.uniform_count++];
    uniform->name = name;
    return uniform;
}

static void set_number(Mapper *mapper, const char *name, float value) {
    *add_uniform(mapper, name) = (UniformValue){.name = name, .numbers = {value}, .count = 1};
}

static float get_number(const Mapper *mapper, const char *key, unsigned type, unsigned index, float fallback) {
    float value;
    bool found = aiGetMaterialFloatArray(mapper->from, key, type, index, &value, NULL) == aiReturn_SUCCESS;
    return found && isfinite(value) ? value : fallback;
}

static int get_integer(const Mapper *mapper, const char *key, unsigned type, unsigned index) {
    int value = 0;
    aiGetMaterialIntegerArray(mapper->from, key, type, index, &value, NULL);
    return value;
}

static f32x4 get_color(const Mapper *mapper, const char *key, unsigned type, unsigned index, float grey) {
    struct aiColor4D color = {grey, grey, grey, 1};
    aiGetMaterialColor(mapper->from, key, type, index, &color);
    return (f32x4){color.r, color.g, color.b};
}

static void set_color(Mapper *mapper, const char *name, f32x4 color) {
    UniformValue *uniform = add_uniform(mapper, name);
    for (; uniform->count < 3; uniform->count++) {
        float value = fminf(fmaxf(color[uniform->count], 0), 1);
        uniform->numbers[uniform->count] = mapper->reader->linear_colors ? linear_to_srgb_channel(value) : value;
    }
}

static const char *texture_path(const Mapper *mapper, enum aiTextureType type) {
    struct aiString path;
    bool found =
        aiGetMaterialString(mapper->from, AI_MATKEY_TEXTURE(type, 0), &path) == aiReturn_SUCCESS && path.length;
    return found ? job_format(mapper->reader->job, "%s", path.data) : NULL;
}

static uint32_t wrap_bits(int mode) {
    return mode == aiTextureMapMode_Clamp ? SAMPLE_CLAMP_U : mode == aiTextureMapMode_Mirror ? SAMPLE_MIRROR_U : 0;
}

static const SceneImage *set_map(Mapper *mapper, const char *name, enum aiTextureType type) {
    const char *path = texture_path(mapper, type);
    if (!path) return NULL;
    const SceneImage *image = find_image(mapper->reader, path);
    UniformValue *uniform = add_uniform(mapper, name);
    uniform->texture = image->name;
    bool nearest = get_integer(mapper, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0)) == GL_NEAREST_FILTER;
    uniform->sampling = wrap_bits(get_integer(mapper, AI_MATKEY_MAPPINGMODE_U(type, 0))) |
                        wrap_bits(get_integer(mapper, AI_MATKEY_MAPPINGMODE_V(type, 0))) * SAMPLE_CLAMP_V |
                        (nearest ? SAMPLE_NEAREST : 0);
    return image;
}

// Exporters put both height maps and normal maps in the bump slot. The normal maps are the blue ones.
static bool bump_is_normal_map(Mapper *mapper) {
    const char *written = texture_path(mapper, aiTextureType_HEIGHT);
    uint32_t image_count = mapper->reader->scene->image_count, width = 0, height = 0;
    const SceneImage *image = written ? find_image(mapper->reader, written) : NULL;
    File file = {NULL, image ? image->bytes : NULL, image ? image->size : 0};
    if (!image || (image->is_file && !job_read(mapper->reader->job, image->name, &file))) return false;
    mapper->reader->scene->image_count = image_count;
    uint8_t *pixels = image_decode(file.data, file.size, &width, &height);
    if (!pixels) error_take();
    double blueness = 0;
    for (size_t i = 0; pixels && i < (size_t)width * height * 4; i += 4)
        blueness += pixels[i + 2] - MAX(pixels[i], pixels[i + 1]);
    memory_free(pixels);
    return blueness > 40.0 * width * height;
}

static void map_alpha(Mapper *mapper, bool has_color_map) {
    float alpha = fminf(get_number(mapper, AI_MATKEY_OPACITY, 1), 1);
    struct aiString mode = {};
    aiGetMaterialString(mapper->from, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    bool is_gltf = mapper->reader->format == FORMAT_GLTF;
    // Outside glTF, exporters disagree on which end is clear, and nobody exports what cannot be seen.
    bool blends = is_gltf ? strcmp(mode.data, "BLEND") == 0 : alpha > 0 && alpha < 0.999f;
    bool masks = is_gltf ? strcmp(mode.data, "MASK") == 0
                         : !blends && has_color_map && texture_path(mapper, aiTextureType_OPACITY);
    if (blends || (masks && is_gltf)) set_number(mapper, "alpha", fmaxf(alpha, 0));
    if (masks) set_number(mapper, "alpha_cutoff", get_number(mapper, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f));
    MaterialSource *source = &mapper->material->source;
    source->states_on = blends ? STATE_ALPHA_TRANSPARENCY : 0;
    source->states_off =
        (blends ? STATE_DEPTH_WRITING : 0) | (get_integer(mapper, AI_MATKEY_TWOSIDED) ? STATE_FACE_CULLING : 0);
}

static void map_glow_and_bumps(Mapper *mapper) {
    f32x4 emissive = get_color(mapper, AI_MATKEY_COLOR_EMISSIVE, 0);
    bool is_black = !(lane_sum(emissive)[0] > 0);
    if (set_map(mapper, "emissive_map", aiTextureType_EMISSIVE) && is_black && mapper->reader->format != FORMAT_GLTF)
        set_color(mapper, "emissive", splat(1));
    else if (!is_black)
        set_color(mapper, "emissive", emissive);
    float strength = get_number(mapper, AI_MATKEY_EMISSIVE_INTENSITY, 1);
    if (strength != 1) set_number(mapper, "emissive_strength", strength);
    mapper->material->has_normal_map =
        set_map(mapper, "normal_map", aiTextureType_NORMALS) ||
        set_map(mapper, "normal_map", aiTextureType_NORMAL_CAMERA) ||
        (bump_is_normal_map(mapper) && set_map(mapper, "normal_map", aiTextureType_HEIGHT));
    if (mapper->material->has_normal_map)
        set_number(mapper, "normal_strength",
                   get_number(mapper, AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0), 1));
}

static void map_physical(Mapper *mapper) {
    float glossiness = get_number(mapper, AI_MATKEY_GLOSSINESS_FACTOR, -1);
    set_number(mapper, "metallic", glossiness < 0 ? get_number(mapper, AI_MATKEY_METALLIC_FACTOR, 1) : 0);
    set_number(mapper, "roughness",
               glossiness < 0 ? get_number(mapper, AI_MATKEY_ROUGHNESS_FACTOR, 1) : fmaxf(1 - glossiness, 0.4f));
    set_map(mapper, "metallic_roughness_map", aiTextureType_METALNESS);
    set_map(mapper, "occlusion_map", aiTextureType_LIGHTMAP);
}

static void map_phong(Mapper *mapper) {
    float shininess = get_number(mapper, AI_MATKEY_SHININESS, 0);
    float strength = shininess < 1 ? 0 : get_number(mapper, AI_MATKEY_SHININESS_STRENGTH, 1);
    set_color(mapper, "specular", get_color(mapper, AI_MATKEY_COLOR_SPECULAR, 0) * strength);
    if (strength > 0) set_number(mapper, "shininess", shininess);
}

// Names differ by more than letter case, which look-ups ignore.
static const char *material_name(const Mapper *mapper, uint32_t index) {
    struct aiString name = {};
    aiGetMaterialString(mapper->from, AI_MATKEY_NAME, &name);
    bool is_own = name.length;
    for (uint32_t i = 0; i < index && is_own; i++)
        is_own = strcasecmp(mapper->reader->scene->materials[i].name, name.data) != 0;
    return job_format(mapper->reader->job, is_own ? "%s" : "%s%s%u", name.length ? name.data : "material", " ",
                      index + 1);
}

static void map_material(Mapper *mapper, bool has_vertex_colors) {
    bool is_gltf = mapper->reader->format == FORMAT_GLTF;
    int shading = get_integer(mapper, AI_MATKEY_SHADING_MODEL);
    // OBJ's `illum 0` and FBX's unknown models mean nothing in practice.
    bool unlit = shading == aiShadingMode_NoShading && is_gltf;
    MaterialSource *source = &mapper->material->source;
    source->uniforms = mapper->material->uniforms;
    source->effect = unlit ? "effects/unlit" : is_gltf ? "effects/pbr" : "effects/lit";
    bool has_map =
        set_map(mapper, "color_map", aiTextureType_DIFFUSE) || set_map(mapper, "color_map", aiTextureType_BASE_COLOR);
    // Outside glTF a map takes the colour's place; so do vertex colours, where the material is Assimp's own.
    f32x4 color = get_color(mapper, AI_MATKEY_COLOR_DIFFUSE, ASSIMP_GREY);
    bool is_replaced = has_map || (has_vertex_colors && color[0] == ASSIMP_GREY && color[1] == ASSIMP_GREY);
    set_color(mapper, "color", is_replaced && !is_gltf ? splat(1) : color);
    map_alpha(mapper, has_map);
    if (unlit) return;
    map_glow_and_bumps(mapper);
    (is_gltf ? map_physical : map_phong)(mapper);
}

void read_materials(Reader *reader) {
    enum { USED = 1, COLORED = 2 };
    const struct aiScene *source = reader->source;
    Scene *scene = reader->scene;
    scene->material_count = source->mNumMaterials;
    scene->materials = JOB_ARRAY(reader->job, SceneMaterial, scene->material_count);
    scene->images = JOB_ARRAY(reader->job, SceneImage, scene->material_count * MAPS_PER_MATERIAL);
    uint8_t *uses = JOB_ARRAY(reader->job, uint8_t, scene->material_count);
    for (uint32_t i = 0; i < source->mNumMeshes; i++)
        if (source->mMeshes[i]->mMaterialIndex < scene->material_count)
            uses[source->mMeshes[i]->mMaterialIndex] |= USED | (source->mMeshes[i]->mColors[0] ? COLORED : 0);
    for (uint32_t i = 0; i < scene->material_count; i++) {
        Mapper mapper = {reader, source->mMaterials[i], &scene->materials[i]};
        mapper.material->name = material_name(&mapper, i);
        if (uses[i]) map_material(&mapper, uses[i] & COLORED);
    }
}
