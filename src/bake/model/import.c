// `kiln import`: a model's default pose as Lua meshes and materials.
#include "bake/graph/job.h"
#include "bake/host.h"
#include "bake/model/model.h"
#include "bake/model/parts.h"
#include "bake/model/transform.h"
#include "core/utf8.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <string.h>

typedef struct {
    Job *job;
    const Scene *scene;
    const char *folder; // within meshes/, materials/ and textures/
    Names taken;
    const char **images, **materials; // their new names, once they are written
    f32x4 low, high;
    Blob parts;
} Importer;

// A name that is safe in a path and in a Lua string on any system.
static char *plain_name(Job *job, const char *name, size_t length) {
    char *plain = job_format(job, "%.*s", (int)MIN(length, 60), length ? name : "_");
    for (const char *next = plain; *next;) {
        char *letter = plain + (next - plain);
        uint32_t code = utf8_next(&next);
        if (code < 0x80 && (isalnum((int)code) || code == '-'))
            *letter = (char)tolower((int)code);
        else if (code < 0xC0 || code == UTF8_REPLACEMENT || (code >= 0xD800 && code < 0xE000) || code > 0x10FFFF)
            memset(letter, '_', (size_t)(next - letter));
    }
    return plain;
}

static const char *stem(Job *job, const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path, *dot = strrchr(name, '.');
    return plain_name(job, name, dot ? (size_t)(dot - name) : strlen(name));
}

// Names with letters past ASCII may be one file to a disk, by case or by accents. So only their ASCII tells them apart.
static Word likeness(Job *job, const char *name) {
    char *like = job_format(job, "%s", name), *out = like;
    for (; *name; name++)
        if ((uint8_t)*name < 0x80) *out++ = *name;
    return (Word){like, (size_t)(out - like)};
}

static const char *new_name(Importer *importer, const char *kind, const char *wish) {
    const char *base =
        job_format(importer->job, "%s/%s/%s", kind, importer->folder, plain_name(importer->job, wish, strlen(wish)));
    const char *name = base;
    for (uint32_t number = 2; names_find(&importer->taken, likeness(importer->job, name)) >= 0;
         number = MAX(number + 1, importer->taken.list.count))
        name = job_format(importer->job, "%s_%u", base, number);
    names_add(&importer->taken, likeness(importer->job, name));
    return name;
}

static void write_text(Importer *importer, const char *name, const char *ending, Blob *text) {
    host_write(ROOT_OUTPUT, job_format(importer->job, "%s%s", name, ending), text->items, text->count);
    array_free(text);
}

static const char *write_image(Importer *importer, const char *name) {
    uint32_t index = 0;
    while (strcmp(importer->scene->images[index].name, name) != 0) index++;
    if (importer->images[index]) return importer->images[index];
    const SceneImage *image = &importer->scene->images[index];
    File file = {NULL, image->bytes, image->size};
    if (image->is_file && !job_read(importer->job, name, &file)) return "";
    const char *ending = file.size < 4                           ? "tga"
                         : memcmp(file.data, "\x89PNG", 4) == 0  ? "png"
                         : memcmp(file.data, "\xff\xd8", 2) == 0 ? "jpg"
                         : memcmp(file.data, "DDS ", 4) == 0     ? "dds"
                                                                 : "tga";
    const char *path =
        job_format(importer->job, "%s.%s",
                   new_name(importer, "textures", image->is_file ? stem(importer->job, name) : "image"), ending);
    host_write(ROOT_OUTPUT, path, file.data, file.size);
    return importer->images[index] = path;
}

static void write_numbers(Blob *text, const float *numbers, uint32_t count, int digits) {
    for (uint32_t i = 0; i < count; i++) blob_format(text, "%s%.*g", i ? ", " : "{ ", digits, numbers[i] + 0.0f);
    blob_format(text, " }");
}

static void write_uniform(Importer *importer, const UniformValue *uniform, Blob *text) {
    blob_format(text, "        %s = ", uniform->name);
    uint32_t sampling = uniform->sampling;
    const char *wrap = sampling & (SAMPLE_MIRROR_U | SAMPLE_MIRROR_V)           ? "mirror"
                       : sampling & SAMPLE_CLAMP_U && sampling & SAMPLE_CLAMP_V ? "clamp"
                                                                                : "repeat";
    if (uniform->texture && sampling)
        blob_format(text, "{ path = \"%s\", wrap = \"%s\", filter = \"%s\" }", write_image(importer, uniform->texture),
                    wrap, sampling & SAMPLE_NEAREST ? "nearest" : "linear");
    else if (uniform->texture)
        blob_format(text, "\"%s\"", write_image(importer, uniform->texture));
    else if (uniform->count == 1)
        blob_format(text, "%.4g", uniform->numbers[0]);
    else
        write_numbers(text, uniform->numbers, uniform->count, 4);
    blob_format(text, ",\n");
}

static const char *write_material(Importer *importer, uint32_t index) {
    if (importer->materials[index]) return importer->materials[index];
    const SceneMaterial *material = &importer->scene->materials[index];
    const MaterialSource *source = &material->source;
    Blob text = {};
    blob_format(&text, "return {\n    effect = \"%s\",\n    uniforms = {\n", source->effect);
    for (uint32_t i = 0; i < source->uniform_count; i++) write_uniform(importer, &source->uniforms[i], &text);
    blob_format(&text, "    },\n");
    if (source->states_on | source->states_off)
        blob_format(&text, "    render_states = { alpha_transparency = %s, depth_writing = %s, face_culling = %s },\n",
                    source->states_on & STATE_ALPHA_TRANSPARENCY ? "true" : "false",
                    source->states_off & STATE_DEPTH_WRITING ? "false" : "true",
                    source->states_off & STATE_FACE_CULLING ? "false" : "true");
    blob_format(&text, "}\n");
    importer->materials[index] = new_name(importer, "materials", material->name);
    write_text(importer, importer->materials[index], ".material.lua", &text);
    return importer->materials[index];
}

static void write_rows(Blob *text, const char *key, const float *numbers, uint32_t count, uint32_t width, int digits) {
    if (!numbers) return;
    blob_format(text, "    %s = {\n", key);
    for (uint32_t i = 0; i < count; i++) {
        blob_format(text, "        ");
        write_numbers(text, numbers + i * width, width, digits);
        blob_format(text, ",\n");
    }
    blob_format(text, "    },\n");
}

static bool write_part(Importer *importer, const Tree *tree, const ScenePart *part) {
    const Scene *scene = importer->scene;
    GeometryOptions options = {.transform = AFFINE_IDENTITY, .metres = 1};
    SceneMesh mesh = part_at_rest(importer->job, tree, part, &options.inside_out);
    options.tangents = scene->materials[mesh.material].has_normal_map;
    Geometry geometry;
    if (!geometry_prepare(importer->job, &mesh, &options, &geometry)) return false;
    const MeshSource *source = &geometry.source;
    for (const float *p = source->positions; p < source->positions + source->vertex_count * 3; p += 3) {
        importer->high = lane_max(importer->high, (f32x4){p[0], p[1], p[2]});
        importer->low = -lane_max(-importer->low, -(f32x4){p[0], p[1], p[2]});
    }
    Blob text = {};
    blob_format(&text, "return {\n");
    write_rows(&text, "positions", source->positions, source->vertex_count, 3, 7);
    write_rows(&text, "normals", source->normals, source->vertex_count, 3, 3);
    write_rows(&text, "tangents", source->tangents, source->vertex_count, 4, 3);
    write_rows(&text, "uvs", source->uvs, source->vertex_count, 2, 6);
    write_rows(&text, "colors", source->colors, source->vertex_count, 4, 3);
    blob_format(&text, "    indices = {\n");
    for (const uint32_t *corner = source->indices; corner < source->indices + source->index_count; corner += 3)
        blob_format(&text, "        { %u, %u, %u },\n", corner[0] + 1, corner[1] + 1, corner[2] + 1);
    blob_format(&text, "    },\n}\n");
    const char *node = scene->nodes[part->node].name, *name = new_name(importer, "meshes", node ? node : "mesh");
    write_text(importer, name, ".mesh.lua", &text);
    blob_format(&importer->parts, "        { mesh = \"%s\", material = \"%s\" },\n", name,
                write_material(importer, mesh.material));
    return !error_pending;
}

static void write_index(Importer *importer) {
    Blob text = {};
    f32x4 low = importer->low, high = importer->high;
    blob_format(&text,
                "-- Spawn each part with no transform of its own, under one parent.\n"
                "return {\n    parts = {\n%s    },\n    bounds = {\n"
                "        min = { x = %.7g, y = %.7g, z = %.7g },\n        max = { x = %.7g, y = %.7g, z = %.7g },\n"
                "    },\n}\n",
                blob_string(&importer->parts), low[0], low[1], low[2], high[0], high[1], high[2]);
    write_text(importer, job_format(importer->job, "models/%s", importer->folder), ".lua", &text);
}

static void import_scene(Job *job, const Scene *scene, Json *report) {
    Importer importer = {.job = job,
                         .scene = scene,
                         .folder = stem(job, job->path),
                         .images = JOB_ARRAY(job, const char *, scene->image_count),
                         .materials = JOB_ARRAY(job, const char *, scene->material_count),
                         .low = splat(FLT_MAX),
                         .high = splat(-FLT_MAX)};
    Tree tree;
    bool ok = (scene->part_count || fail("it has no triangles")) && tree_build(job, scene, &tree);
    bool rigged = scene->clip_count;
    for (uint32_t i = 0; ok && i < scene->part_count; i++) {
        job_progress(job, "writing meshes", (float)i / (float)scene->part_count);
        rigged |= tree.fates[scene->parts[i].node].deformed;
        ok = write_part(&importer, &tree, &scene->parts[i]);
    }
    write_index(&importer);
    json_string(report, "name", importer.folder);
    json_bool(report, "rigged", rigged);
    array_free(&importer.parts);
    names_free(&importer.taken);
}

bool model_import(const char *path, Json *report) {
    JobState state = {};
    Job job = {.name = path, .path = path, .variant = "", .state = &state};
    Scene scene = {};
    if (scene_read(&job, &scene)) import_scene(&job, &scene, report);
    bool ok = job_end(&job);
    json_open(report, "warnings", '[');
    Note note;
    for (uint32_t cursor = 0; record_next(&state.record, &cursor, &note);)
        if (note.type == NOTE_WARNING) json_string(report, NULL, note.name);
    json_close(report, ']');
    array_free(&state.record);
    return ok;
}
