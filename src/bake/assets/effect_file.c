// Reads and checks an effect's file, and lays its uniforms out.
#include "bake/assets/effect.h"
#include "bake/graph/job.h"

#include <ctype.h>

#define STATE_NAMES "alpha_transparency depth_testing depth_writing face_culling additive"
#define IDENTIFIER_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

uint8_t render_states_read(Value value, uint8_t states) {
    if (value_type(value) == VALUE_NUMBER) return (uint8_t)value_integer(value, states, 0, STATE_ADDITIVE * 2 - 1);
    value_check_keys(value, STATE_NAMES);
    uint8_t bit = 1;
    for (Word name = word_first(STATE_NAMES); name.length; name = word_next(name), bit <<= 1) {
        Value state = value_field(value, job_format(value.job, "%.*s", (int)name.length, name.text));
        states = value_bool(state, states & bit) ? states | bit : states & ~bit;
    }
    return states;
}

static void read_texture(Value value, UniformValue *result) {
    static const uint32_t wraps[] = {0, SAMPLE_CLAMP_U | SAMPLE_CLAMP_V, SAMPLE_MIRROR_U | SAMPLE_MIRROR_V};
    if (value_type(value) != VALUE_TABLE) {
        result->texture = value_string(value, NULL);
        return;
    }
    value_check_keys(value, "path wrap filter");
    result->texture = value_string(value_field(value, "path"), NULL);
    result->sampling = wraps[value_choice(value_field(value, "wrap"), 0, "repeat clamp mirror")] |
                       value_choice(value_field(value, "filter"), 0, "linear nearest") * SAMPLE_NEAREST;
}

UniformValue uniform_value_read(Value value, const DeclaredUniform *uniform) {
    UniformValue result = {.name = uniform->name, .count = uniform_width(uniform->type)};
    if (uniform->type == UNIFORM_TEXTURE) {
        read_texture(value, &result);
    } else if (uniform->type == UNIFORM_FLOAT) {
        result.numbers[0] = value_number(value, 0);
    } else if (uniform->type != UNIFORM_COLOR) {
        value_numbers(value, result.numbers, result.count, result.count);
    } else {
        result.numbers[3] = 1;
        value_color(value, result.numbers);
        if (result.numbers[3] != 1) value_fail(value, "takes no alpha; the stock effects have a uniform `alpha`");
    }
    return result;
}

static const char *check_identifier(Value where, const char *name) {
    if (name && (!*name || isdigit((uint8_t)*name) || name[strspn(name, IDENTIFIER_LETTERS)]))
        value_fail(where, "needs a name of ASCII letters, digits and _, not \"%s\"", name);
    return name;
}

static const char *read_identifier(Value value, const char *fallback) {
    return check_identifier(value, value_string(value, fallback));
}

// Takes the first vector with room, as no uniform may straddle two.
static void place_uniform(Value where, DeclaredEffect *effect, DeclaredUniform *uniform, uint8_t *floats_used) {
    if (uniform->type == UNIFORM_TEXTURE) {
        if (effect->texture_count == EFFECT_MAX_TEXTURES)
            value_fail(where, "is one too many: an effect may have %d textures", EFFECT_MAX_TEXTURES);
        uniform->at = effect->texture_count++;
        return;
    }
    uint32_t vector = 0, width = uniform_width(uniform->type);
    while (vector < EFFECT_MAX_VECTORS && floats_used[vector] + width > 4) vector++;
    if (vector == EFFECT_MAX_VECTORS) {
        value_fail(where, "is one too many: an effect's uniforms must fit in %d vec4s", EFFECT_MAX_VECTORS);
        return;
    }
    uniform->at = (uint8_t)(vector * 4 + floats_used[vector]);
    floats_used[vector] += width;
    effect->vector_count = (uint8_t)MAX(effect->vector_count, vector + 1);
}

static void read_uniforms(Value list, DeclaredEffect *effect) {
    uint8_t floats_used[EFFECT_MAX_VECTORS] = {};
    effect->uniform_count = value_count(list);
    effect->uniforms = job_alloc(list.job, effect->uniform_count * sizeof *effect->uniforms);
    effect->uniform_names = "";
    for (uint32_t i = 0; i < effect->uniform_count && !error_pending; i++) {
        Value item = value_item(list, i);
        DeclaredUniform *uniform = &effect->uniforms[i];
        value_check_keys(item, "name type stage default srgb define");
        uniform->name = read_identifier(value_required(value_field(item, "name")), "");
        if (words_index(effect->uniform_names, word_of(uniform->name)) >= 0)
            value_fail(item, "declares \"%s\" a second time", uniform->name);
        effect->uniform_names = job_format(list.job, "%s %s", effect->uniform_names, uniform->name);
        uniform->type = value_choice(value_required(value_field(item, "type")), 0, UNIFORM_TYPES);
        uniform->stages = (uint8_t)(value_choice(value_field(item, "stage"), 1, "vertex fragment both") + 1);
        uniform->is_srgb = value_bool(value_field(item, "srgb"), true);
        uniform->define = read_identifier(value_field(item, "define"), NULL);
        Value fallback = value_field(item, "default");
        uniform->fallback = uniform_value_read(fallback, uniform);
        place_uniform(item, effect, uniform, floats_used);
    }
}

static const char *read_defines(Value table) {
    Blob lines = {};
    blob_append(&lines, NULL, 0);
    for (const char **name = value_keys(table); *name; name++) {
        Value value = value_field(table, check_identifier(table, *name));
        if (value_type(value) == VALUE_BOOL && value_bool(value, false))
            blob_format(&lines, "#define %s 1\n", *name);
        else if (value_type(value) != VALUE_BOOL)
            blob_format(&lines, "#define %s %.9g\n", *name, value_number(value, 0));
    }
    return job_keep(table.job, lines.items);
}

static const char *read_feedback(Value list) {
    Blob lines = {};
    for (uint32_t i = 0, count = value_count(list); i < count; i++)
        blob_format(&lines, "%s%s", i ? "\n" : "", read_identifier(value_item(list, i), ""));
    return job_keep(list.job, lines.items);
}

static const char *find_shader(Value value, const char *fallback, const char *effect_path) {
    Job *job = value.job;
    const char *path = value_string(value, fallback), *found = job_find(job, path);
    found = found ? found : job_find(job, job_path_beside(job, effect_path, path));
    if (!found && value_type(value_required(value)) != VALUE_NIL)
        value_fail(value, "names \"%s\", which %s", path, job_not_found(job, path));
    return found;
}

bool effect_read(Job *job, const char *name, DeclaredEffect *effect) {
    static const char *const stock_vertex[] = {"shaders/kiln/surface.vert", "shaders/kiln/post.vert",
                                               "shaders/kiln/raw.vert"};
    Source source;
    Value table;
    if (!source_of_kind(job, ASSET_EFFECT, name, &source))
        return fail("effect: the effect \"%s\" %s", name, job_not_found(job, name));
    if (!value_load(job, source.path, &table)) return false;
    *effect = (DeclaredEffect){.name = source_at(job, source.path).name, .path = source.path};
    value_check_keys(table, "kind vertex fragment render_states defines bounds_margin feedback uniforms");
    effect->kind = value_choice(value_field(table, "kind"), EFFECT_SURFACE, EFFECT_KINDS);
    effect->vertex = find_shader(value_field(table, "vertex"), stock_vertex[effect->kind], source.path);
    effect->fragment = find_shader(value_field(table, "fragment"), "", source.path);
    effect->states = render_states_read(value_field(table, "render_states"), STATES_OPAQUE);
    effect->defines = read_defines(value_field(table, "defines"));
    effect->bounds_margin = value_number_in(value_field(table, "bounds_margin"), 0, 0, 1e9f);
    effect->feedback = read_feedback(value_field(table, "feedback"));
    read_uniforms(value_field(table, "uniforms"), effect);
    // The job may be a material's, but the mistake is in the effect's file.
    return !error_pending || job_fail_at(job, "%s: %s", source.path, error_take());
}
