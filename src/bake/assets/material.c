#include "bake/assets/material.h"

#include "bake/assets/effect.h"
#include "bake/graph/job.h"
#include "core/values.h"

// The value that the material gives a uniform, or NULL.
static const UniformValue *given_value(const MaterialSource *source, const char *name) {
    for (uint32_t i = 0; i < source->uniform_count; i++)
        if (strcmp(source->uniforms[i].name, name) == 0) return &source->uniforms[i];
    return NULL;
}

static int uniform_index(Job *job, const DeclaredEffect *effect, const char *name) {
    int index = words_index(effect->uniform_names, word_of(name));
    if (index < 0)
        fail("uniforms.%s is not a uniform of \"%s\"%s", name, effect->name,
             did_you_mean(job, name, effect->uniform_names));
    return index;
}

// "effects/lit#EMISSIVE_MAP+NORMAL_MAP": the build of the effect that has what this material sets.
static const char *variant_name(Job *job, const DeclaredEffect *effect, const MaterialSource *source) {
    const char *name = effect->name, *defines = "";
    for (uint32_t i = 0; i < effect->uniform_count; i++) {
        const DeclaredUniform *uniform = &effect->uniforms[i];
        bool is_set = given_value(source, uniform->name) || uniform->fallback.texture;
        if (!uniform->define || !is_set || words_index(defines, word_of(uniform->define)) >= 0) continue;
        name = job_format(job, "%s%c%s", name, *defines ? '+' : '#', uniform->define);
        defines = job_format(job, "%s %s", defines, uniform->define);
    }
    return name;
}

static void store_uniform(Job *job, const DeclaredEffect *effect, const DeclaredUniform *uniform,
                          const UniformValue *value, Blob *entry) {
    const char *what = job_format(job, "uniforms.%s", uniform->name);
    if (uniform->type == UNIFORM_TEXTURE) {
        MaterialTexture texture = {
            blob_text(entry, value->texture ? job_refer(job, ASSET_TEXTURE, value->texture, what) : NULL),
            (value->sampling & ~SAMPLE_LINEAR_DATA) | (uniform->is_srgb ? 0 : SAMPLE_LINEAR_DATA)};
        size_t textures = sizeof(MaterialHeader) + effect->vector_count * sizeof(float[4]);
        memcpy(entry->items + textures + uniform->at * sizeof texture, &texture, sizeof texture);
        return;
    }
    uint32_t width = uniform_width(uniform->type);
    if (value->count < width) fail("%s needs %u numbers, not %u", what, width, value->count);
    float *numbers = (float *)(entry->items + sizeof(MaterialHeader)) + uniform->at;
    for (uint32_t i = 0; i < width; i++)
        numbers[i] = uniform->type == UNIFORM_COLOR ? srgb_to_linear(value->numbers[i]) : value->numbers[i];
    check_finite(what, numbers, width);
}

static bool emit_material(Job *job, const char *name, const DeclaredEffect *effect, const MaterialSource *source) {
    MaterialHeader header = {.states = (effect->states | source->states_on) & ~source->states_off,
                             .vector_count = effect->vector_count,
                             .texture_count = effect->texture_count};
    Blob entry = {};
    blob_append(&entry, NULL,
                sizeof header + header.vector_count * sizeof(float[4]) +
                    header.texture_count * sizeof(MaterialTexture));
    header.effect = blob_text(&entry, job_refer(job, ASSET_EFFECT, variant_name(job, effect, source), "effect"));
    for (uint32_t i = 0; i < effect->uniform_count; i++) {
        const DeclaredUniform *uniform = &effect->uniforms[i];
        const UniformValue *given = given_value(source, uniform->name);
        store_uniform(job, effect, uniform, given ? given : &uniform->fallback, &entry);
    }
    memcpy(entry.items, &header, sizeof header);
    job_emit(job, ASSET_MATERIAL, name, entry.items, entry.count);
    array_free(&entry);
    return !error_pending;
}

bool material_write(Job *job, const char *name, const MaterialSource *source) {
    DeclaredEffect effect;
    if (!effect_read(job, source->effect, &effect)) return false;
    for (uint32_t i = 0; i < source->uniform_count; i++) uniform_index(job, &effect, source->uniforms[i].name);
    return !error_pending && emit_material(job, name, &effect, source);
}

static bool build_material(Job *job) {
    if (source_at(job, job->path).kind == ASSET_EFFECT)
        return material_write(job, job->name, &(MaterialSource){.effect = job->path});
    Value table;
    DeclaredEffect effect;
    if (!value_load(job, job->path, &table) || !value_check_keys(table, "effect uniforms render_states")) return false;
    const char *effect_name = value_string(value_required(value_field(table, "effect")), NULL);
    if (!effect_name || !effect_read(job, effect_name, &effect)) return false;
    UniformValue *values = job_alloc(job, effect.uniform_count * sizeof *values);
    uint8_t states = render_states_read(value_field(table, "render_states"), effect.states);
    MaterialSource source = {.uniforms = values, .states_on = states, .states_off = (uint8_t)~states};
    Value uniforms = value_field(table, "uniforms");
    for (const char **name = value_keys(uniforms); *name; name++) {
        int index = uniform_index(job, &effect, *name);
        if (index >= 0)
            values[source.uniform_count++] = uniform_value_read(value_field(uniforms, *name), &effect.uniforms[index]);
    }
    return !error_pending && emit_material(job, job->name, &effect, &source);
}

static bool describe_material(Json *json, const Asset *asset, const InspectOptions *) {
    const MaterialHeader *header = (const MaterialHeader *)asset->data;
    const float *numbers = (const float *)(header + 1);
    const MaterialTexture *textures = (const MaterialTexture *)(numbers + header->vector_count * 4);
    json_string(json, "effect", asset_text(header, header->effect));
    json_number(json, "renderStates", header->states);
    // A deferred pack does not hold the effect, which alone knows the uniforms' names.
    AssetId id = asset_find(ASSET_EFFECT, asset_text(header, header->effect));
    const EffectHeader *effect = id ? (const EffectHeader *)asset_get(id)->data : NULL;
    if (!effect || effect->vector_count != header->vector_count || effect->texture_count != header->texture_count) {
        json_floats(json, "values", numbers, header->vector_count * 4);
        return true;
    }
    json_open(json, "uniforms", '{');
    for (uint32_t i = 0; i < effect->uniform_count; i++) {
        const EffectUniform *uniform = (const EffectUniform *)(effect + 1) + i;
        const char *name = asset_text(effect, uniform->name);
        if (uniform->type == UNIFORM_TEXTURE)
            json_string(json, name, asset_text(header, textures[uniform->at].name));
        else if (uniform->type == UNIFORM_FLOAT)
            json_number(json, name, numbers[uniform->at]);
        else
            json_floats(json, name, numbers + uniform->at, uniform_width(uniform->type));
    }
    json_close(json, '}');
    return true;
}

const Builder material_builder = {
    .kind = ASSET_MATERIAL, .endings = ".material.lua", .build = build_material, .describe = describe_material};
