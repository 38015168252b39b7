#include "bake/model/assimp/reader.h"
#include "bake/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The next tag that starts like `opening`, such as "<node", and has no longer name.
static char *find_tag(char *text, const char *opening) {
    size_t length = strlen(opening);
    for (; (text = strstr(text, opening)); text += length)
        if (isspace((uint8_t)text[length]) || text[length] == '>' || text[length] == '/') return text;
    return NULL;
}

static const char *attribute(Job *job, const char *tag, const char *name) {
    size_t length = strlen(name);
    for (const char *at = tag; *at && *at != '>'; at++)
        if (isspace((uint8_t)*at) && strncmp(at + 1, name, length) == 0 && strncmp(at + 1 + length, "=\"", 2) == 0)
            return job_format(job, "%.*s", (int)strcspn(at + length + 3, "\""), at + length + 3);
    return NULL;
}

// Assimp would make a clip of each <animation>, though together they may drive one node. Blanking every such tag but
// the first and the last leaves one.
static void join_animations(char *text) {
    char *first = find_tag(text, "<animation"), *last = NULL;
    while (first && first[strcspn(first, ">") - 1] == '/') first = find_tag(first + 1, "<animation");
    char *end = first ? strstr(first, "</library_animations") : NULL;
    if (!end) return;
    for (char *tag = first; (tag = find_tag(tag + 1, "<animation")) && tag < end;)
        memset(tag, ' ', strcspn(tag, ">") + 1);
    for (char *tag = first; (tag = find_tag(tag + 1, "</animation")) && tag < end; last = tag)
        if (last) memset(last, ' ', strcspn(last, ">") + 1);
}

// Assimp gives a mesh that has no material the one whose id sorts first, so a plain one is put there.
static char *with_plain_material(Job *job, const char *text) {
    const char *end = strstr(text, "</COLLADA>");
    if (!end) return job_format(job, "%s", text);
    return job_format(job,
                      "%.*s<library_effects><effect id=\"!\"/></library_effects><library_materials>"
                      "<material id=\"!\" name=\"default\"><instance_effect url=\"#!\"/></material>"
                      "</library_materials>%s",
                      (int)(end - text), text, end);
}

// Since 2.80, Blender writes a skin's bind shape in its parent's space, though the bones' bind poses are in the
// world's.
static bool has_local_bind_shapes(char *text) {
    const char *opening = "<authoring_tool>Blender ", *tool = strstr(text, opening);
    return tool && strtod(tool + strlen(opening), NULL) > 2.795;
}

static void note_bind_shapes(Reader *reader, char *text) {
    Job *job = reader->job;
    NameTable by_controller = {};
    const char *controller = NULL, *node = NULL;
    for (char *tag = text; (tag = strchr(tag, '<')); tag++) {
        Word name = {tag + 1, strcspn(tag + 1, " \t\n<>")};
        if (word_is(name, "controller")) {
            controller = attribute(job, tag, "id");
        } else if (word_is(name, "bind_shape_matrix") && controller && name.text[name.length] == '>') {
            *array_push(&by_controller) = (NameEntry){.key = controller, .value = name.text + name.length + 1};
        } else if (word_is(name, "node")) {
            node = attribute(job, tag, "id");
        } else if (word_is(name, "instance_controller") && node) {
            const char *url = attribute(job, tag, "url");
            if (url && *url) *array_push(&reader->local_bind_shapes) = (NameEntry){.key = node, .value = url + 1};
        }
    }
    names_sort(&by_controller);
    array_each(entry, &reader->local_bind_shapes) {
        const NameEntry *found = names_lookup(&by_controller, entry->value);
        entry->value = found ? found->value : NULL;
    }
    names_sort(&reader->local_bind_shapes);
    array_free(&by_controller);
}

void complete_collada_skin(const Reader *reader, uint32_t node, SceneBone *bones, uint32_t bone_count) {
    const NameEntry *entry = names_lookup(&reader->local_bind_shapes, reader->nodes[node]->mName.data);
    if (!entry || !entry->value) return;
    Affine shape;
    char *numbers = (char *)entry->value;
    for (int i = 0; i < 12; i++) shape.rows[i / 4][i % 4] = strtof(numbers, &numbers);
    // Assimp has multiplied the shape into each bone's matrix. The root holds only the unit and the up axis.
    Affine placed = shape, undo = affine_inverse(&shape);
    const SceneNode *nodes = reader->scene->nodes;
    for (int32_t above = nodes[node].parent; above > 0; above = nodes[above].parent)
        placed = affine_mul(&nodes[above].transform, &placed);
    Affine change = affine_mul(&undo, &placed);
    for (uint32_t i = 0; i < bone_count; i++) bones[i].inverse_bind = affine_mul(&bones[i].inverse_bind, &change);
}

char *prepare_collada(Reader *reader, const char *original) {
    char *text = with_plain_material(reader->job, original);
    reader->lists_no_clips = !find_tag(text, "<animation_clip");
    if (reader->lists_no_clips) join_animations(text);
    // Assimp calls a node by its id, but authors know it by its name.
    for (char *tag = text; (tag = find_tag(tag, "<node")); tag++) {
        NameEntry entry = {.key = attribute(reader->job, tag, "id"), .value = attribute(reader->job, tag, "name")};
        if (entry.key && entry.value) *array_push(&reader->collada_names) = entry;
    }
    names_sort(&reader->collada_names);
    if (has_local_bind_shapes(text)) note_bind_shapes(reader, text);
    return text;
}
