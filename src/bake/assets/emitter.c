#include "bake/assets/emitter.h"

#include "bake/lua/value.h"
#include "core/values.h"
#include "pack/emitter_format.h"

#define KEYS                                                                                                           \
    "rate burst duration capacity shape shape_size life velocity speed spread inherit gravity drag spin bounce "       \
    "friction size size_variation color shade_variation brightness glow texture mesh blend lit stretch"

// Sizes and colours are kept as half floats.
#define LARGEST 1e4f
#define PI 3.14159265f

static bool is_list(Value value) {
    return value_type(value) == VALUE_TABLE;
}

// A number, or the least and the most.
static void read_range(Value value, float range[2], float fallback, float low, float high) {
    bool is_pair = is_list(value) && value_numbers(value, range, 2, 2);
    for (uint32_t i = 0; i < 2; i++)
        range[i] = value_number_in(is_pair ? value_item(value, i) : value, fallback, low, high);
    if (range[0] > range[1]) value_fail(value, "must have its lesser number first");
}

// Something that changes over a particle's life is a list of keys, and one that does not is a lone key.
static uint32_t count_keys(Value value, bool is_lone, uint32_t most) {
    uint32_t count = is_lone ? 1 : value_count(value);
    if (count < 1 || count > most) return value_fail(value, "must have 1 to %u entries, not %u", most, count);
    return count;
}

static Value key_at(Value value, bool is_lone, uint32_t index) {
    return is_lone ? value : value_item(value, index);
}

static bool starts_with_number(Value list) {
    return value_count(list) && value_type(value_item(list, 0)) == VALUE_NUMBER;
}

static void read_births(Value table, EmitterHeader *emitter) {
    emitter->burst = (uint32_t)value_integer(value_field(table, "burst"), 0, 0, EMITTER_MAX_PARTICLES);
    emitter->rate = value_number_in(value_field(table, "rate"), emitter->burst ? 0 : 10, 0, EMITTER_MAX_RATE);
    emitter->duration = value_number_in(value_field(table, "duration"), 0, 0, 1e6f);
    emitter->capacity =
        (uint32_t)value_integer(value_field(table, "capacity"), EMITTER_MAX_PARTICLES, 1, EMITTER_MAX_PARTICLES);
    EmitterBlock *block = &emitter->block;
    read_range(value_field(table, "life"), block->life, 1, 0.001f, EMITTER_MAX_LIFE);
    Value shape = value_field(table, "shape"), size = value_field(table, "shape_size");
    block->shape = (float)value_choice(shape, EMITTER_POINT, "point sphere box disc ring");
    if (block->shape == EMITTER_POINT && value_type(size) != VALUE_NIL) value_fail(size, "needs a shape");
    bool has_axes = is_list(size) && value_numbers(size, block->extent, 3, 3);
    for (uint32_t axis = 0; axis < 3 && block->shape != EMITTER_POINT; axis++)
        block->extent[axis] = value_number_in(key_at(size, !has_axes, axis), 1, 0, 1e6f) / 2;
}

static void read_motion(Value table, EmitterHeader *emitter) {
    EmitterBlock *block = &emitter->block;
    Value velocity = value_field(table, "velocity");
    bool is_lone = !is_list(velocity) || starts_with_number(velocity);
    uint32_t corners = count_keys(velocity, is_lone, 2);
    value_numbers(key_at(velocity, is_lone, 0), block->velocity_low, 3, 3);
    value_numbers(key_at(velocity, is_lone, corners == 2), block->velocity_high, 3, 3);
    float speed[2];
    read_range(value_field(table, "speed"), speed, 0, -1e6f, 1e6f);
    block->speed_low = speed[0];
    block->speed_high = speed[1];
    block->cone_cosine = cosf(value_number_in(value_field(table, "spread"), PI, 0, PI + 0.001f));
    emitter->inherit = value_number_in(value_field(table, "inherit"), 0, -10, 10);
    value_numbers(value_field(table, "gravity"), block->gravity, 3, 3);
    block->drag = value_number_in(value_field(table, "drag"), 0, 0, 1000);
    read_range(value_field(table, "spin"), block->spin, 0, -1000, 1000);
    block->bounce = value_number_in(value_field(table, "bounce"), -1, 0, 1);
    block->friction = value_number_in(value_field(table, "friction"), 0.5f, 0, 100);
}

static void read_curves(Value table, EmitterBlock *block) {
    Value size = value_field(table, "size"), color = value_field(table, "color");
    uint32_t count = count_keys(size, !is_list(size), EMITTER_MAX_KEYS);
    for (uint32_t i = 0; i < count; i++)
        block->sizes[i] = value_number_in(key_at(size, !is_list(size), i), 0.1f, 0, LARGEST);
    block->size_count = (float)count;
    block->size_variation = value_number_in(value_field(table, "size_variation"), 0, 0, 1);

    float brightness = value_number_in(value_field(table, "brightness"), 1, 0, LARGEST);
    bool is_lone = !is_list(color) || starts_with_number(color);
    count = count_keys(color, is_lone, EMITTER_MAX_KEYS);
    for (uint32_t i = 0; i < count; i++) {
        float rgba[4] = {1, 1, 1, 1};
        value_color(key_at(color, is_lone, i), rgba);
        for (int channel = 0; channel < 4; channel++) {
            if (rgba[channel] < 0 || rgba[channel] > 1)
                value_fail(key_at(color, is_lone, i), "must have numbers from 0 to 1; `brightness` goes beyond");
        }
        color_to_linear((kiln_color){rgba[0], rgba[1], rgba[2], 1}, brightness, block->colors[i]);
        block->colors[i][3] = rgba[3];
    }
    block->color_count = (float)count;
    block->shade_variation = value_number_in(value_field(table, "shade_variation"), 0, 0, 1);
}

static void read_look(Value table, EmitterHeader *emitter, Blob *entry) {
    static const uint8_t states[] = {STATE_DEPTH_TESTING | STATE_ALPHA_TRANSPARENCY,
                                     STATE_DEPTH_TESTING | STATE_ADDITIVE, STATE_DEPTH_TESTING | STATE_DEPTH_WRITING};
    enum { ALPHA, ADDITIVE, OPAQUE };
    EmitterBlock *block = &emitter->block;
    Value mesh = value_field(table, "mesh");
    uint32_t meshes = value_type(mesh) == VALUE_NIL ? 0 : count_keys(mesh, !is_list(mesh), EMITTER_MAX_MESHES);
    for (uint32_t i = 0; i < meshes; i++)
        emitter->meshes[i] = blob_text(entry, value_asset(key_at(mesh, !is_list(mesh), i), ASSET_MESH));
    block->mesh_count = (float)meshes;
    emitter->texture = blob_text(entry, value_asset(value_field(table, "texture"), ASSET_TEXTURE));
    uint32_t blend = value_choice(value_field(table, "blend"), meshes ? OPAQUE : ALPHA, "alpha additive opaque");
    emitter->states = states[blend];
    emitter->glow = value_number_in(value_field(table, "glow"), 0, 0, 4);
    block->fog_share = blend == ADDITIVE ? 0 : 1;
    block->lit = value_bool(value_field(table, "lit"), meshes && blend != ADDITIVE);
    block->stretch = value_number_in(value_field(table, "stretch"), 0, 0, 10);
    if (meshes && block->stretch > 0) value_fail(value_field(table, "stretch"), "is for squares, not for meshes");
}

static bool build_emitter(Job *job) {
    Value table;
    if (!value_load(job, job->path, &table) || !value_check_keys(table, KEYS)) return false;
    EmitterHeader emitter = {};
    Blob entry = {};
    blob_append(&entry, NULL, sizeof emitter);
    read_births(table, &emitter);
    read_motion(table, &emitter);
    read_curves(table, &emitter.block);
    read_look(table, &emitter, &entry);
    memcpy(entry.items, &emitter, sizeof emitter);
    job_need_feature(job, "particles");
    if (emitter.meshes[0]) job_need_feature(job, "particle_meshes");
    if (emitter.block.bounce >= 0) job_need_feature(job, "particle_obstacles");
    if (emitter.block.stretch > 0) job_need_feature(job, "particle_streaks");
    job_emit(job, ASSET_EMITTER, job->name, entry.items, entry.count);
    array_free(&entry);
    return !error_pending;
}

static bool describe_emitter(Json *json, const Asset *asset, const InspectOptions *) {
    const EmitterHeader *emitter = (const EmitterHeader *)asset->data;
    if (!emitter_is_valid(asset->data, asset->size)) return fail("the emitter \"%s\" is damaged", asset->name);
    json_number(json, "rate", emitter->rate);
    json_number(json, "burst", emitter->burst);
    json_floats(json, "life", emitter->block.life, 2);
    json_floats(json, "gravity", emitter->block.gravity, 3);
    json_floats(json, "sizes", emitter->block.sizes, (uint32_t)emitter->block.size_count);
    json_floats(json, "colors", (const float *)emitter->block.colors, (uint32_t)emitter->block.color_count * 4);
    json_string(json, "texture", asset_text(emitter, emitter->texture));
    json_number(json, "renderStates", emitter->states);
    return true;
}

const Builder emitter_builder = {
    .kind = ASSET_EMITTER, .endings = ".emitter.lua", .build = build_emitter, .describe = describe_emitter};
