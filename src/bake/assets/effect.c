// Composes an effect's programs from the author's shaders and the engine's includes.
#include "bake/assets/effect.h"

#include "bake/graph/job.h"
#include "bake/shader/shader.h"

#include <ctype.h>

static const char *const kind_names[] = {"surface", "post", "raw"};
static const char *const type_names[] = {"float", "vec2", "vec3", "vec4", "color", "texture"};

static const char EMPTY_FRAGMENT[] = "#version 300 es\nvoid main(){}\n";

typedef struct {
    Job *job;
    DeclaredEffect effect;
    const char *switched_on; // the variant's macros, with spaces between
    ShaderFiles files;
    Blob entry;
    Names texts;
    ARRAY(Text) text_offsets;
} EffectBuild;

static void write_defines(const EffectBuild *build, uint32_t stage, uint32_t variant, Blob *text) {
    blob_format(text, "#define KILN_%s 1\n", stage == STAGE_VERTEX ? "VERTEX" : "FRAGMENT");
    for (Word feature = word_first(build->job->state->features); feature.length; feature = word_next(feature)) {
        blob_format(text, "#define KILN_FEATURE_");
        for (size_t i = 0; i < feature.length; i++) blob_format(text, "%c", toupper((uint8_t)feature.text[i]));
        blob_format(text, " 1\n");
    }
    blob_format(text, "%s%s%s%s", variant & PROGRAM_SKINNED ? "#define KILN_SKINNED 1\n" : "",
                variant & PROGRAM_DEPTH ? "#define KILN_DEPTH_PASS 1\n" : "",
                build->job->debug ? "#define KILN_DEBUG 1\n" : "", build->effect.defines);
    for (Word name = word_first(build->switched_on); name.length; name = word_next(name))
        blob_format(text, "#define %.*s 1\n", (int)name.length, name.text);
}

static void write_uniforms(const DeclaredEffect *effect, uint32_t stage, Blob *text) {
    Blob loads = {};
    for (const DeclaredUniform *uniform = effect->uniforms; uniform < effect->uniforms + effect->uniform_count;
         uniform++) {
        int width = (int)uniform_width(uniform->type);
        if (!(uniform->stages & stage)) continue;
        blob_format(text, "%s %s;\n", width ? type_names[width - 1] : "uniform highp sampler2D", uniform->name);
        if (width)
            blob_format(&loads, "%s = kiln_material_data[kiln_at + %d].%.*s;\n", uniform->name, uniform->at / 4, width,
                        &"xyzw"[uniform->at % 4]);
    }
    if (effect->kind != EFFECT_RAW)
        blob_format(text, "void kiln_load_uniforms(int kiln_at) {\n%s}\n#define main kiln_main\n", blob_string(&loads));
    array_free(&loads);
}

// Variants often share a stage word for word.
static Text intern(EffectBuild *build, const char *text) {
    uint32_t index = names_add(&build->texts, word_of(text));
    if (index == build->text_offsets.count) *array_push(&build->text_offsets) = blob_text(&build->entry, text);
    return build->text_offsets.items[index];
}

// Habits from plain GLSL. Nothing could set such a uniform, and nothing would show such an output.
static void refuse_own_interface(Shader *shader, uint32_t first, uint32_t stage) {
    int brackets = 0;
    for (uint32_t i = first; i < shader->output.count && !error_pending; i++) {
        const Token *token = &shader->output.items[i];
        if (token->in_directive || shader->files->list.items[token->file].is_engine) continue;
        brackets += token_is(token, "(") - token_is(token, ")");
        if (token_is(token, "uniform"))
            shader_fail(shader, token,
                        "declare a uniform only in the effect's `uniforms`; the shader then just uses it");
        else if (stage == STAGE_FRAGMENT && ((!brackets && token_is(token, "out")) || token_is(token, "gl_FragColor")))
            shader_fail(shader, token, "write the colour to `kiln_output`, and declare no output");
    }
}

static Text compose(EffectBuild *build, uint32_t stage, uint32_t variant) {
    const DeclaredEffect *effect = &build->effect;
    const char *kind = kind_names[effect->kind];
    Blob text = {};
    Shader shader = {.job = build->job, .files = &build->files};
    write_defines(build, stage, variant, &text);
    blob_format(&text, "#include \"shaders/kiln/%s_begin.glsl\"\n", kind);
    write_uniforms(effect, stage, &text);
    shader_add_text(&shader, job_keep(build->job, text.items));

    uint32_t first = shader.output.count;
    const char *path = stage == STAGE_VERTEX ? effect->vertex : effect->fragment;
    if (shader_add_file(&shader, path) && !shader_uses(&shader, first, "main"))
        job_fail_at(build->job, "%s: there is no `void main()` in it", path);
    if (effect->kind != EFFECT_RAW) refuse_own_interface(&shader, first, stage);
    bool is_needed = stage == STAGE_VERTEX || !(variant & PROGRAM_DEPTH) || shader_uses(&shader, first, "discard");

    if (effect->kind != EFFECT_RAW)
        shader_add_text(&shader, job_format(build->job, "#undef main\n#include \"shaders/kiln/%s_end.glsl\"\n", kind));
    Text result = error_pending ? 0 : intern(build, is_needed ? shader_finish(&shader) : EMPTY_FRAGMENT);
    shader_free(&shader);
    return result;
}

static uint32_t variants_wanted(const EffectBuild *build) {
    const char *features = build->job->state->features;
    bool casts = words_index(features, word_of("shadows")) >= 0 || words_index(features, word_of("point_shadows")) >= 0;
    bool skins = words_index(features, word_of("skinning")) >= 0;
    return build->effect.kind == EFFECT_SURFACE ? casts * PROGRAM_DEPTH | skins * PROGRAM_SKINNED : 0;
}

// Not where an author's shader has a part, as a browser's message about it must make sense.
static void shorten_names(EffectBuild *build, const EffectHeader *header) {
    if (error_pending || build->job->debug || build->effect.feedback) return;
    array_each(file, &build->files.list) {
        if (!file->is_engine) return;
    }
    char *texts[PROGRAM_VARIANTS * 2];
    uint32_t count = 0;
    for (uint32_t variant = 0; variant < PROGRAM_VARIANTS; variant++) {
        if (!header->programs[variant].vertex) continue;
        texts[count++] = (char *)build->entry.items + header->programs[variant].vertex;
        texts[count++] = (char *)build->entry.items + header->programs[variant].fragment;
    }
    shader_shorten_names(texts, count);
}

static void write_entry(EffectBuild *build) {
    const DeclaredEffect *effect = &build->effect;
    EffectHeader header = {.kind = effect->kind,
                           .states = effect->states,
                           .vector_count = effect->vector_count,
                           .texture_count = effect->texture_count,
                           .uniform_count = effect->uniform_count,
                           .bounds_margin = effect->bounds_margin};
    blob_append(&build->entry, NULL, sizeof header + effect->uniform_count * sizeof(EffectUniform));
    for (uint32_t i = 0; i < effect->uniform_count; i++) {
        const DeclaredUniform *uniform = &effect->uniforms[i];
        bool absent = uniform->define && words_index(build->switched_on, word_of(uniform->define)) < 0;
        EffectUniform stored = {intern(build, uniform->name), uniform->type, uniform->stages, uniform->at, absent};
        memcpy(build->entry.items + sizeof header + i * sizeof stored, &stored, sizeof stored);
    }
    for (uint32_t variant = 0; variant < PROGRAM_VARIANTS; variant++) {
        if (variant & ~variants_wanted(build)) continue;
        header.programs[variant].vertex = compose(build, STAGE_VERTEX, variant);
        header.programs[variant].fragment = compose(build, STAGE_FRAGMENT, variant);
    }
    shorten_names(build, &header);
    header.feedback = blob_text(&build->entry, effect->feedback);
    header.files = build->entry.count;
    array_each(path, &build->files.paths.list) blob_format(&build->entry, "%s\n", *path);
    build->entry.items[build->entry.count - 1] = 0;
    memcpy(build->entry.items, &header, sizeof header);
}

static bool build_effect(Job *job) {
    char *switched_on = job_format(job, "%s", job->variant);
    for (char *mark = switched_on; (mark = strchr(mark, '+'));) *mark = ' ';
    EffectBuild build = {.job = job, .switched_on = switched_on};
    if (!effect_read(job, job->path, &build.effect)) return false;
    write_entry(&build);
    job_emit(job, ASSET_EFFECT, job->name, build.entry.items, build.entry.count);
    array_free(&build.entry);
    array_free(&build.text_offsets);
    names_free(&build.texts);
    shader_files_free(&build.files);
    return !error_pending;
}

static bool describe_effect(Json *json, const Asset *asset, const InspectOptions *options) {
    static const char *const variant_names[] = {"plain", "skinned", "depth", "skinned depth"};
    (void)options;
    const EffectHeader *header = (const EffectHeader *)asset->data;
    const EffectUniform *uniforms = (const EffectUniform *)(header + 1);
    json_string(json, "effectKind", kind_names[MIN(header->kind, EFFECT_RAW)]);
    json_number(json, "renderStates", header->states);
    json_open(json, "uniforms", '{');
    for (uint32_t i = 0; i < header->uniform_count; i++)
        json_string(json, asset_text(header, uniforms[i].name), type_names[MIN(uniforms[i].type, UNIFORM_TEXTURE)]);
    json_close(json, '}');
    json_string(json, "files", asset_text(header, header->files));
    json_open(json, "programs", '{');
    for (uint32_t i = 0; i < PROGRAM_VARIANTS; i++) {
        if (!header->programs[i].vertex) continue;
        json_open(json, variant_names[i], '{');
        json_string(json, "vertex", asset_text(header, header->programs[i].vertex));
        json_string(json, "fragment", asset_text(header, header->programs[i].fragment));
        json_close(json, '}');
    }
    json_close(json, '}');
    return true;
}

const Builder effect_builder = {
    .kind = ASSET_EFFECT, .endings = ".effect.lua", .build = build_effect, .describe = describe_effect};
