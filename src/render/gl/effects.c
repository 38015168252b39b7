// Every program of every effect is compiled as its pack is mounted, and none in play.
#include "core/error.h"
#include "platform/platform.h"
#include "render/gl/internal.h"
#include "render/render.h"

#include <string.h>

#define COMPLETION_STATUS_KHR 0x91B1
#define MAX_FEEDBACK_OUTPUTS 16

typedef struct {
    Program programs[PROGRAM_VARIANTS];
    uint32_t revision;
} Effect;

static ARRAY(Effect) effects; // by asset
static bool compiles_in_parallel;
bool has_multi_draw;

void effects_forget(void) {
    effects.count = 0;
    has_multi_draw = platform_gl_extension("WEBGL_multi_draw");
    compiles_in_parallel = platform_gl_extension("KHR_parallel_shader_compile");
}

// Not strcspn or strchr, which are 400 bytes of a download.
static int line_length(const char *text) {
    int length = 0;
    while (text[length] && text[length] != '\n') length++;
    return length;
}

static void name_feedback_outputs(GLuint program, const char *lines) {
    char text[512] = {};
    const char *names[MAX_FEEDBACK_OUTPUTS];
    GLsizei count = 0;
    for (size_t i = 0; lines[i] && i < sizeof text - 1; i++) {
        text[i] = (char)(lines[i] == '\n' ? 0 : lines[i]);
        if (text[i] && (!i || !text[i - 1]) && count < MAX_FEEDBACK_OUTPUTS) names[count++] = text + i;
    }
    glTransformFeedbackVaryings(program, count, names, GL_INTERLEAVED_ATTRIBS);
}

static Program start_program(const EffectHeader *header, uint32_t variant) {
    Program program = {.name = glCreateProgram()};
    Text sources[2] = {header->programs[variant].vertex, header->programs[variant].fragment};
    for (int stage = 0; stage < 2; stage++) {
        const char *source = asset_text(header, sources[stage]);
        GLuint shader = program.shaders[stage] = glCreateShader(stage ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        // What depends on the browser goes straight after the `#version` line.
        GLint version_length = line_length(source);
        const char *parts[] = {source,
                               has_multi_draw && !stage && header->kind == EFFECT_SURFACE
                                   ? "\n#extension GL_ANGLE_multi_draw:enable\n#define kiln_draw gl_DrawID"
                                   : "\n#define kiln_draw 0",
                               source + version_length};
        glShaderSource(shader, 3, parts, (GLint[]){version_length, (GLint)strlen(parts[1]), (GLint)strlen(parts[2])});
        glCompileShader(shader);
        glAttachShader(program.name, shader);
    }
    if (header->feedback) name_feedback_outputs(program.name, asset_text(header, header->feedback));
    glLinkProgram(program.name);
    return program;
}

void effects_compile(void) {
    for (AssetId id = 1; id <= asset_count(); id++) {
        const Asset *asset = asset_get(id);
        Effect *effect = asset->kind == ASSET_EFFECT ? array_reach(&effects, id) : NULL;
        if (!effect || effect->revision == asset->revision) continue;
        effect->revision = asset->revision;
        const EffectHeader *header = (const EffectHeader *)asset->data;
        for (uint32_t variant = 0; variant < PROGRAM_VARIANTS; variant++) {
            Program *program = &effect->programs[variant];
            glDeleteProgram(program->name);
            *program = header->programs[variant].vertex ? start_program(header, variant) : (Program){};
        }
    }
}

// Drivers write "ERROR: FILE:LINE: cause", with the numbers that the baker gave in `#line` directives.
static void report(AssetId id, const char *log) {
    const EffectHeader *header = (const EffectHeader *)asset_get(id)->data;
    // Not strstr, which is 1.5 kB of code.
    const char *place = log;
    while (*place && strncmp(place, "ERROR: ", strlen("ERROR: ")) != 0) place++;
    if (*place) place += strlen("ERROR: ");
    const char *file = *place >= '0' && *place <= '9' ? asset_text(header, header->files) : NULL;
    uint32_t number = 0;
    for (; *place >= '0' && *place <= '9'; place++) number = number * 10 + (uint32_t)(*place - '0');
    for (; file && number; number--) file = file[line_length(file)] ? file + line_length(file) + 1 : NULL;
    if (file)
        fail("%.*s%.*s (in the effect \"%s\")", line_length(file), file, line_length(place), place,
             asset_get(id)->name);
    else
        fail("the shaders of the effect \"%s\" do not work together: %s", asset_get(id)->name, log);
}

static void report_failure(AssetId id, const Program *program) {
    char log[1024] = {};
    for (int stage = 0; stage < 2 && !log[0]; stage++) {
        GLint compiled = 0;
        glGetShaderiv(program->shaders[stage], GL_COMPILE_STATUS, &compiled);
        if (!compiled) glGetShaderInfoLog(program->shaders[stage], sizeof log, NULL, log);
    }
    if (!log[0]) glGetProgramInfoLog(program->name, sizeof log, NULL, log);
    // A lost context fails every program, and then does not know them at all.
    if (glIsProgram(program->name)) report(id, log);
}

static void connect(Program *program, const EffectHeader *header) {
    static const char *const samplers[] = {"kiln_instances",  "kiln_transforms",   "kiln_joints", "kiln_morphs",
                                           "kiln_sun_shadow", "kiln_point_shadow", "kiln_source", "kiln_extra"};
    static const char *const blocks[] = {"KilnView", "KilnMaterials", "KilnFeature"};
    gl_use_program(program->name);
    for (GLint i = 0; i < (GLint)COUNT_OF(samplers); i++)
        glUniform1i(glGetUniformLocation(program->name, samplers[i]), UNIT_INSTANCES + i);
    for (uint32_t i = 0; i < header->uniform_count; i++) {
        const EffectUniform *uniform = &effect_uniforms(header)[i];
        if (uniform->type == UNIFORM_TEXTURE)
            glUniform1i(glGetUniformLocation(program->name, asset_text(header, uniform->name)), uniform->at);
    }
    for (GLuint binding = 0; binding < COUNT_OF(blocks); binding++) {
        GLuint index = glGetUniformBlockIndex(program->name, blocks[binding]);
        if (index != GL_INVALID_INDEX) glUniformBlockBinding(program->name, index, binding);
    }
    program->base = glGetUniformLocation(program->name, "kiln_base");
    program->settings = glGetUniformLocation(program->name, "kiln_settings");
}

static bool finish_program(AssetId id, Program *program) {
    GLint done = 1, linked = 0;
    if (compiles_in_parallel) glGetProgramiv(program->name, COMPLETION_STATUS_KHR, &done);
    if (!done) return false;
    glGetProgramiv(program->name, GL_LINK_STATUS, &linked);
    if (linked) {
        connect(program, (const EffectHeader *)asset_get(id)->data);
    } else {
        report_failure(id, program);
        glDeleteProgram(program->name);
        program->name = 0;
    }
    for (int stage = 0; stage < 2; stage++) {
        glDeleteShader(program->shaders[stage]);
        program->shaders[stage] = 0;
    }
    return true;
}

bool render_shaders_ready(void) {
    for (AssetId id = 1; id < effects.count; id++) {
        for (uint32_t variant = 0; variant < PROGRAM_VARIANTS; variant++) {
            Program *program = &effects.items[id].programs[variant];
            if (program->shaders[0] && !finish_program(id, program)) return false;
        }
    }
    return true;
}

const Program *effect_variant(AssetId effect, uint32_t variant) {
    static const Program none;
    return effect < effects.count ? &effects.items[effect].programs[variant] : &none;
}

GLuint effect_program(AssetId effect) {
    return effect_variant(effect, 0)->name;
}
