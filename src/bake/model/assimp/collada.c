#include "bake/model/assimp/reader.h"

#include <ctype.h>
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
    return text;
}
