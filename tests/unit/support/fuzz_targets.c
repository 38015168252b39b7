#include "support/fuzz_targets.h"

#include "bake/builders.h"
#include "bake/graph/job.h"
#include "bake/shader/shader.h"
#include "bake/texture/containers.h"
#include "bake/texture/texture.h"
#include "core/memory.h"
#include "input/input.h"
#include "pack/mesh_codec.h"
#include "pack/validate.h"
#include "replay/format.h"
#include "support/bakery.h"
#include "support/images.h"
#include "world/world.h"

static bool seed_dds(uint32_t index, Blob *input) {
    static const char *const formats[] = {"DXT1", "DXT3", "DXT5", NULL};
    if (index >= COUNT_OF(formats)) return false;
    image_make_dds_header(input, formats[index], 8, 4, 4);
    for (uint32_t i = 0; i < 132; i++) blob_append(input, &(uint8_t){(uint8_t)(i * 37)}, 1);
    return true;
}

static bool read_dds(const uint8_t *input, size_t size) {
    JobState state = {0};
    Job job = {.name = "image", .path = "image", .max_texture_size = 4, .state = &state};
    if (size >= 4 && memcmp(input, "DDS ", 4) == 0)
        texture_write(&job, job.name, input, size);
    else
        fail("not a DDS");
    job_end(&job);
    array_free(&state.record);
    return !error_take();
}

static bool seed_image(uint32_t index, Blob *input) {
    static const char exif[] = "\xFF\xD8\xFF\xE1\0\036Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\xFF\xD9";
    if (index == 0) image_make_png(input, 4, 4);
    if (index == 1) image_make_jpeg(input, 4, 4);
    if (index == 2) blob_append(input, exif, sizeof exif - 1);
    return index < 3;
}

// Only Kiln's own part: stb_image decodes the pixels.
static bool read_image(const uint8_t *input, size_t size) {
    Blob stripped = {0};
    uint32_t orientation;
    bool is_whole = is_png(input, size) ? png_strip(input, size, &stripped)
                                        : is_jpeg(input, size) && jpeg_strip(input, size, &stripped, &orientation);
    array_free(&stripped);
    error_take();
    return is_whole;
}

static const PackHeader *sample_pack(void) {
    Blob image = {0};
    bakery_reset(NULL);
    seed_dds(0, &image);
    bakery_put_bytes("a.dds", image.items, image.count);
    array_free(&image);
    bakery_put("a.frag", "void main() {}");
    bakery_put("a.effect.lua",
               "return { kind = 'raw', fragment = 'a.frag', uniforms = {"
               "{ name = 'size', type = 'vec2' }, { name = 'map', type = 'texture', default = 'a.dds' } } }");
    bakery_put("main.lua", "return 'a', 'meshes/box'");
    if (bakery_build()) fatal("the sample pack does not build");
    return (const PackHeader *)bakery_pack("game")->items;
}

static bool seed_pack(uint32_t index, Blob *input) {
    const PackHeader *pack = sample_pack();
    if (!index) blob_append(input, pack, pack->size);
    return !index;
}

// The first byte is the kind.
static bool seed_asset(uint32_t index, Blob *input) {
    const PackHeader *pack = sample_pack();
    if (index >= pack->entry_count) return false;
    const PackEntry *entry = (const PackEntry *)(pack + 1) + index;
    blob_append(input, &entry->kind, 1);
    blob_append(input, (const uint8_t *)pack + entry->offset, entry->size);
    return true;
}

// Reads all of an asset that has passed its check, from a copy with no room to spare.
static bool use_asset(AssetKind kind, const uint8_t *bytes, size_t size) {
    uint8_t *copy = memcpy(memory_alloc(size), bytes, size);
    bool is_valid = asset_is_valid(kind, copy, (uint32_t)size);
    bool is_stb_image = is_valid && kind == ASSET_TEXTURE && ((const TextureHeader *)copy)->format <= TEXTURE_JPEG;
    if (is_valid && kind >= ASSET_MESH && kind <= ASSET_TEXTURE && !is_stb_image) {
        Json json = {0};
        MeshData mesh;
        builder_for_kind(kind)->describe(&json, &(Asset){"asset", kind, copy, (uint32_t)size, 1},
                                         &(InspectOptions){-1, 0});
        if (kind == ASSET_MESH && mesh_open((const MeshHeader *)copy, &mesh)) memory_free(mesh.decoded);
        array_free(&json.text);
    }
    memory_free(copy);
    return !error_take() && is_valid;
}

static bool read_asset(const uint8_t *input, size_t size) {
    return size && use_asset(input[0] % ASSET_KIND_COUNT, input + 1, size - 1);
}

static bool read_pack(const uint8_t *input, size_t size) {
    bool is_valid = pack_check("fuzz.kiln", input, size);
    error_take();
    for (uint32_t i = 0; is_valid && i < ((const PackHeader *)input)->entry_count; i++) {
        const PackEntry *entry = (const PackEntry *)(input + sizeof(PackHeader)) + i;
        use_asset(entry->kind, input + entry->offset, entry->size);
    }
    return is_valid;
}

static bool seed_shader(uint32_t index, Blob *input) {
    static const char *const shaders[] = {
        "#include \"b.glsl\"\n#include <kiln/view.glsl>\n#extension A : enable\nvoid main() { x = a - -1.0e-3; } // "
        "end",
        "#define F(a, b) ((a) << b)\n#define N 3\n#if defined(N) && F(N, 2) % 5 == 2 || !X\nint a;\n#elif "
        "1\n#else\n#endif\n",
        "/* a\n b */ #ifndef A\n#define A \\\n 1\nconst int a[2] = int[](1, 2);\nstruct S { int b; };\n#undef "
        "A\n#endif",
    };
    if (index < COUNT_OF(shaders)) blob_format(input, "%s", shaders[index]);
    return index < COUNT_OF(shaders);
}

// Once as an author's file, and once as the engine's own text, whose unused parts are dropped.
static bool read_shader(const uint8_t *input, size_t size) {
    bakery_reset(NULL);
    bakery_put("b.glsl", "#include \"a.glsl\"\nfloat b() { return 1.; }\n");
    bakery_put_bytes("a.glsl", input, size);
    JobState state = {0};
    Job job = {.path = "a.effect.lua", .debug = size % 2, .state = &state};
    ShaderFiles files = {0};
    Shader shader = {.job = &job, .files = &files};
    if (shader_add_file(&shader, "a.glsl") && shader_add_text(&shader, job_format(&job, "%.*s", (int)size, input)))
        shader_finish(&shader);
    shader_free(&shader);
    shader_files_free(&files);
    job_end(&job);
    array_free(&state.record);
    return !error_take();
}

static bool seed_replay(uint32_t index, Blob *input) {
    static const InputEvent plain[] = {{INPUT_CANVAS, .x = 160, .y = 90},
                                       {INPUT_STEPS, .size = 2},
                                       {INPUT_CONTROL, .code = 40, .x = 1},
                                       {INPUT_TOUCH, .source = 3},
                                       {INPUT_TURN, .source = 1}};
    InputEvents events = {0};
    if (index) return false;
    memcpy(array_extend(&events, COUNT_OF(plain)), plain, sizeof plain);
    input_events_add_data(&events, INPUT_SAVE, "key\0tvalue", sizeof "key\0tvalue" - 1);
    ReplayHeader header = {REPLAY_MAGIC, REPLAY_VERSION, .steps = 3, .event_count = events.count};
    blob_append(input, &header, sizeof header);
    blob_append(input, events.items, events.count * sizeof *events.items);
    array_free(&events);
    return true;
}

// What is accepted also goes through a step of the input system, which trusts it.
static bool read_replay(const uint8_t *input, size_t size) {
    ReplayHeader header;
    input_init();
    if (!replay_read(input, size, &header, &input_queued)) return !error_take();
    world_step();
    return !error_take();
}

const FuzzTarget fuzz_targets[] = {
    {"replay", seed_replay, read_replay},
    {"pack", seed_pack, read_pack},
    {"asset", seed_asset, read_asset},
    {"dds", seed_dds, read_dds},
    {"image", seed_image, read_image},
    {"shader", seed_shader, read_shader},
    {0},
};
