#include "support/fuzz_targets.h"

#include "bake/builders.h"
#include "bake/graph/job.h"
#include "bake/graph/manifest.h"
#include "bake/model/obj_text.h"
#include "bake/shader/shader.h"
#include "bake/texture/containers.h"
#include "bake/texture/texture.h"
#include "core/memory.h"
#include "kiln/settings.h"
#include "pack/emitter_format.h"
#include "pack/validate.h"
#include "page/page.h"
#include "replay/format.h"
#include "support/bakery.h"
#include "support/fuzz_packs.h"
#include "support/images.h"
#include "support/sample_game.h"
#include "support/sounds.h"
#include "world/world.h"

static bool seed_dds(uint32_t index, Blob *input) {
    static const char *const formats[] = {"DXT1", "DXT3", "DXT5", NULL};
    if (index >= COUNT_OF(formats)) return false;
    image_make_dds_header(input, formats[index], 8, 4, 4);
    for (uint32_t i = 0; i < 132; i++) blob_append(input, &(uint8_t){(uint8_t)(i * 37)}, 1);
    return true;
}

static bool read_dds(const uint8_t *input, size_t size) {
    JobState state = {};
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
    Blob stripped = {};
    uint32_t orientation;
    bool is_whole = is_png(input, size) ? png_strip(input, size, &stripped)
                                        : is_jpeg(input, size) && jpeg_strip(input, size, &stripped, &orientation);
    array_free(&stripped);
    error_take();
    return is_whole;
}

// The sounds' first bytes follow the sample game's sources.
static const char *const sound_paths[] = {"a.wav", "a.ogg", "a.mp3"};

static uint32_t source_count(void) {
    uint32_t count = 0;
    while (strstr(sample_sources[count].path, ".lua") || strstr(sample_sources[count].path, ".ini")) count++;
    return count;
}

// The first byte says which file it is.
static bool seed_source(uint32_t index, Blob *input) {
    blob_append(input, &(uint8_t){(uint8_t)index}, 1);
    if (index < source_count())
        blob_format(input, "%s", sample_sources[index].text);
    else if (index - source_count() < COUNT_OF(sound_paths))
        sound_make_file(input, sound_paths[index - source_count()]);
    return input->count > 1;
}

static bool read_manifest(void) {
    Graph graph = {};
    Json report = {};
    manifest_read(&graph, &report);
    graph_free(&graph);
    array_free(&report.text);
    return !error_take();
}

// Whatever a builder accepts must pass the runtime's check.
static bool read_source(const uint8_t *input, size_t size) {
    if (!size) return false;
    uint32_t index = input[0] % (source_count() + COUNT_OF(sound_paths));
    const char *path = index < source_count() ? sample_sources[index].path : sound_paths[index - source_count()];
    sample_game_put_sources();
    bakery_put_bytes(path, input + 1, size - 1);
    if (strcmp(path, MANIFEST_PATH) == 0) return read_manifest();
    JobState state = {.features = "shadows"};
    Job job = {.name = "asset", .path = path, .variant = "", .state = &state};
    builder_for_path(path, NULL)->build(&job);
    bool is_built = job_end(&job);
    error_take();
    Note note;
    for (uint32_t cursor = 0; is_built && record_next(&state.record, &cursor, &note);) {
        if (note.type != NOTE_ENTRY) continue;
        uint8_t *copy = memcpy(memory_alloc(note.size), note.data, note.size);
        if (!(note.number == ASSET_EMITTER ? emitter_is_valid(copy, note.size)
                                           : asset_is_valid(note.number, copy, note.size)))
            fatal("the baker wrote an asset that the runtime refuses");
        memory_free(copy);
    }
    array_free(&state.record);
    return is_built;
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
    JobState state = {};
    Job job = {.path = "a.effect.lua", .debug = size % 2, .state = &state};
    ShaderFiles files = {};
    Shader shader = {.job = &job, .files = &files};
    if (shader_add_file(&shader, "a.glsl") && shader_add_text(&shader, job_format(&job, "%.*s", (int)size, input)))
        shader_finish(&shader);
    shader_free(&shader);
    shader_files_free(&files);
    job_end(&job);
    array_free(&state.record);
    return !error_take();
}

static bool seed_obj(uint32_t index, Blob *input) {
    static const char *const texts[] = {
        "# a\nmtllib a\\b.mtl\nv 0 .5 -1e3\n v 1,5 0 \\\n 0 1 1 1\nv 0 1 0 # b\nvt .5\nvn 1.#IND nan 0\nf 1/1/1 +02//1 "
        "-1/-1\n",
        "newmtl A\nKd .5\nKs 1 0 0\nd -halo 0.5\nNs 10\nKa xyz 1 1 1\nmap_Kd a\\\nb.png",
    };
    if (index < COUNT_OF(texts)) blob_format(input, "%s", texts[index]);
    return index < COUNT_OF(texts);
}

// As both formats: each passes the other's lines on.
static bool read_obj(const uint8_t *input, size_t size) {
    JobState state = {};
    Job job = {.path = "a.obj", .state = &state};
    const char *text = job_format(&job, "%.*s", (int)size, size ? (const char *)input : "");
    prepare_obj(&job, text);
    if (!error_pending) prepare_mtl(&job, "a.mtl", text);
    job_end(&job);
    array_free(&state.record);
    return !error_take();
}

static bool seed_replay(uint32_t index, Blob *input) {
    static const InputEvent plain[] = {{INPUT_CANVAS, .x = 160, .y = 90},   {INPUT_STEPS, .size = 2},
                                       {INPUT_CONTROL, .code = 40, .x = 1}, {INPUT_TOUCH, .source = 3},
                                       {INPUT_TURN, .source = 1},           {INPUT_SETTING, .code = 2, .x = 2}};
    InputEvents events = {};
    if (index) return false;
    memcpy(array_extend(&events, COUNT_OF(plain)), plain, sizeof plain);
    input_events_add_data(&events, INPUT_SAVE, "key\0tvalue", sizeof "key\0tvalue" - 1);
    input_events_add_data(&events, INPUT_PAGE, "\0number..name\0true\0", sizeof "\0number..name\0true\0");
    ReplayHeader header = {.version = REPLAY_VERSION, .steps = 3, .event_count = events.count};
    memcpy(header.magic, REPLAY_MAGIC, sizeof header.magic);
    blob_append(input, &header, sizeof header);
    blob_append(input, events.items, events.count * sizeof *events.items);
    array_free(&events);
    return true;
}

// What is accepted also goes through a step of the input, the settings, the save and the page's messages.
static bool read_replay(const uint8_t *input, size_t size) {
    ReplayHeader header;
    sample_game_start();
    if (!replay_read(input, size, &header, &input_queued)) return !error_take();
    input_events_each(event, &input_queued) {
        if (event->kind == INPUT_PAGE) page_replay(event + 1, event->size);
    }
    page_set_replaying(true);
    bool is_sound = !error_take();
    world_step();
    kiln_save_number("key", 0);
    kiln_save_text("key", "");
    kiln_save_clear();
    kiln_settings_reset();
    return !error_take() && is_sound;
}

const FuzzTarget fuzz_targets[] = {
    {"replay", seed_replay, read_replay},
    {"pack", fuzz_seed_pack, fuzz_read_pack},
    {"asset", fuzz_seed_asset, fuzz_read_asset},
    {"dds", seed_dds, read_dds},
    {"image", seed_image, read_image},
    {"source", seed_source, read_source},
    {"shader", seed_shader, read_shader},
    {"obj", seed_obj, read_obj},
    {},
};
