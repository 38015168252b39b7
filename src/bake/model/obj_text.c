#include "bake/model/obj_text.h"

#include "bake/blob.h"
#include "bake/graph/job.h"
#include "bake/words.h"
#include "core/values.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#define SPACES " \t\v\f"
#define SHOWN(word) (int)MIN((word).length, 40), (word).text

// In the order of a face's corner, and of LIST_KEYWORDS.
typedef enum { POSITIONS, UVS, NORMALS, LIST_COUNT } List;
#define LIST_KEYWORDS "v vt vn"
static const char *const item_names[] = {"vertex", "UV", "normal"};

typedef struct {
    Job *job;
    const char *path, *at;
    uint32_t line;
    Blob plain;
    struct {
        long count, highest; // a face may come before its vertices, so `highest` is judged last
        uint32_t highest_line;
    } lists[LIST_COUNT];
} Obj;

static void put(Obj *obj, const char *text) {
    blob_append(&obj->plain, text, strlen(text));
}

// Empty at a comment or the end of the statement. A backslash carries that over to the next line.
static Word next_word(Obj *obj) {
    for (obj->at += strspn(obj->at, SPACES); *obj->at == '\\'; obj->line++) {
        const char *after = obj->at + 1 + strspn(obj->at + 1, SPACES);
        if (*after != '\n') return (Word){obj->at++, 1};
        obj->at = after + 1 + strspn(after + 1, SPACES);
    }
    Word word = {obj->at, 0};
    while ((uint8_t)*obj->at > ' ' && *obj->at != '\\' &&
           (*obj->at != '#' || (word.length && obj->at[-1] == '.'))) // Microsoft's NaN is 1.#QNAN
        obj->at++, word.length++;
    return word;
}

static bool put_number(Obj *obj, Word word) {
    size_t sign = word.text[0] == '-' || word.text[0] == '+';
    const char *rest = word.text + sign;
    if (!strncasecmp(rest, "nan", 3) || !strncasecmp(rest, "inf", 3) || memchr(word.text, '#', word.length)) {
        put(obj, " nan");
        return true;
    }
    bool starts_with_point = *rest == '.' || *rest == ',';
    if (!isdigit((uint8_t)rest[starts_with_point]) || strspn(word.text, "0123456789.,eE+-") < word.length)
        return job_fail_at(obj->job, "%s:%u: \"%.*s\" is not a number", obj->path, obj->line, SHOWN(word));
    put(obj, word.text[0] == '-' ? " -" : " ");
    if (starts_with_point) put(obj, "0");
    blob_append(&obj->plain, rest, word.length - sign);
    return true;
}

// A position may have a weight or a colour too. What follows that, such as alpha, is left out.
static void put_item(Obj *obj, List list) {
    uint32_t count = 0;
    for (Word word; count < (list == POSITIONS ? 6 : 3) && (word = next_word(obj)).length; count++)
        if (!put_number(obj, word)) return;
    if (list == UVS && count == 1) put(obj, " 0");
    if (count < (list == UVS ? 1 : 3) || count == 5)
        job_fail_at(obj->job, "%s:%u: a %s needs %d numbers, and this has %u", obj->path, obj->line, item_names[list],
                    list == UVS ? 2 : 3, count);
    obj->lists[list].count++;
}

static bool put_index(Obj *obj, List list, long index, const char *text, const char *end) {
    long count = obj->lists[list].count;
    bool is_outside = index == 0 || index < -count;
    // Some exporters number the UVs or normals that they have not written.
    if (list != POSITIONS && !count && (is_outside || (list == UVS && obj->lists[NORMALS].count))) return true;
    if (is_outside)
        return job_fail_at(obj->job, "%s:%u: a face uses %s %ld, but they count from 1, and %ld come before it",
                           obj->path, obj->line, item_names[list], index, count);
    if (index > obj->lists[list].highest) {
        obj->lists[list].highest = index;
        obj->lists[list].highest_line = obj->line;
    }
    if (index < 0) put(obj, "-");
    text += strspn(text, "+-0");
    blob_append(&obj->plain, text, (size_t)(end - text));
    return true;
}

static bool put_corner(Obj *obj, Word corner) {
    const char *at = corner.text, *end = corner.text + corner.length;
    for (List list = POSITIONS; list < LIST_COUNT && at < end; list++) {
        if (list != POSITIONS && *at != '/') break;
        at += list != POSITIONS;
        put(obj, list == POSITIONS ? " " : "/");
        if (list != POSITIONS && (at == end || *at == '/')) continue;
        char *after;
        long index = strtol(at, &after, 10);
        if (after == at) break;
        if (!put_index(obj, list, index, at, after)) return false;
        at = after;
    }
    return at == end || job_fail_at(obj->job, "%s:%u: \"%.*s\" is not a corner of a face, such as 1 or 1/2/3",
                                    obj->path, obj->line, SHOWN(corner));
}

// For names and paths, which may hold anything.
static void put_rest(Obj *obj) {
    const char *start = obj->at;
    for (; *(obj->at += strcspn(obj->at, "\n")) && obj->at[-1] == '\\'; obj->at++) obj->line++;
    blob_append(&obj->plain, start, (size_t)(obj->at - start));
}

static void put_obj_values(Obj *obj, Word keyword) {
    int list = words_index(LIST_KEYWORDS, keyword);
    if (list >= 0)
        put_item(obj, (List)list);
    else if (word_is(keyword, "f"))
        for (Word corner; (corner = next_word(obj)).length && put_corner(obj, corner);) continue;
    else
        put_rest(obj);
}

// A colour of one number is a grey.
static void put_color(Obj *obj, Word keyword) {
    Word first = next_word(obj);
    for (int i = 0; i < 3 && first.length; i++) {
        Word word = i ? next_word(obj) : first;
        if (!put_number(obj, word.length ? word : first)) return;
        float channel = word.length && word_is(keyword, "Kd") ? strtof(word.text, NULL) : 0;
        if (channel > BRIGHTEST_CHANNEL) job_fail_at(obj->job, "%s:%u: Kd " TOO_BRIGHT, obj->path, obj->line, channel);
    }
}

static void put_mtl_values(Obj *obj, Word keyword) {
    if (words_index("Kd Ks Ke kd ks ke", keyword) >= 0) {
        put_color(obj, keyword);
    } else if (words_index("d Tr Ns", keyword) >= 0) {
        Word word = next_word(obj);
        if (word_is(word, "-halo")) word = next_word(obj);
        if (word.length) put_number(obj, word);
    } else if (words_index("Ka ka Tf Ni", keyword) >= 0) {
        put(obj, " 0"); // Kiln has no use for these, and Assimp refuses some of their forms
    } else {
        put_rest(obj);
    }
}

static char *rewrite(Obj *obj, void (*put_values)(Obj *obj, Word keyword)) {
    array_reserve(&obj->plain, (uint32_t)strlen(obj->at) + 64);
    put(obj, "# Assimp refuses a file of a few bytes.\n");
    do {
        obj->line++;
        Word keyword = next_word(obj);
        blob_append(&obj->plain, keyword.text, keyword.length);
        if (keyword.length) put_values(obj, keyword);
        put(obj, "\n");
        obj->at += strcspn(obj->at, "\n");
    } while (*obj->at++ && !error_pending);
    return job_keep(obj->job, obj->plain.items);
}

static void check_highest(Obj *obj, List list) {
    long count = obj->lists[list].count, highest = obj->lists[list].highest;
    uint32_t line = obj->lists[list].highest_line;
    if (highest <= count || error_pending) return;
    if (list == POSITIONS)
        job_fail_at(obj->job, "%s:%u: a face uses vertex %ld of %ld", obj->path, line, highest, count);
    else if (count)
        job_warn(obj->job, "line %u: a face uses %s %ld of %ld, so its mesh's %ss are left out", line, item_names[list],
                 highest, count, item_names[list]);
}

char *prepare_obj(Job *job, const char *text) {
    Obj obj = {.job = job, .path = job->path, .at = text};
    char *plain = rewrite(&obj, put_obj_values);
    for (List list = POSITIONS; list < LIST_COUNT; list++) check_highest(&obj, list);
    return plain;
}

char *prepare_mtl(Job *job, const char *path, const char *text) {
    return rewrite(&(Obj){.job = job, .path = path, .at = text}, put_mtl_values);
}
