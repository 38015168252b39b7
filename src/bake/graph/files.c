// A job's view of the files, with a note taken of all that it looks at.
#include "bake/builders.h"
#include "bake/graph/job.h"
#include "core/hash.h"

#include <strings.h>

const char *job_clean_path(Job *job, const char *path) {
    char *clean = job_alloc(job, strlen(path) + 2);
    size_t length = 0;
    if (*path == '/' || *path == '\\') clean[length++] = '/';
    size_t floor = length; // ".." removes nothing before this
    while (*path) {
        Word part = {path, strcspn(path, "/\\")};
        path += part.length + (path[part.length] != 0);
        if (word_is(part, "..") && length > floor) {
            length--;
            while (length > floor && clean[length - 1] != '/') length--;
        } else if (part.length && !word_is(part, ".")) {
            memcpy(clean + length, part.text, part.length);
            length += part.length;
            clean[length++] = '/';
            floor = word_is(part, "..") ? length : floor;
        }
    }
    clean[length ? length - 1 : 0] = 0;
    return clean;
}

static Word folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return (Word){path, slash ? (size_t)(slash - path) + 1 : 0};
}

const char *job_path_beside(Job *job, const char *base, const char *relative) {
    return job_clean_path(job, job_format(job, "%.*s%s", (int)folder_of(base).length, base, relative));
}

const char *job_locate(Job *job, const char *path, Root *root) {
    path = job_clean_path(job, path);
    for (*root = job->state->engine_only ? ROOT_ENGINE : ROOT_PROJECT; *root <= ROOT_ENGINE; ++*root) {
        const char *found = job_keep(job, host_find(*root, path));
        record_add(&job->state->record, NOTE_FIND, *root, path, found, found ? strlen(found) : 0);
        if (found) return found;
    }
    return NULL;
}

const char *job_find(Job *job, const char *path) {
    Root root;
    return job_locate(job, path, &root);
}

static void note_hash(Job *job, NoteType type, Root root, const char *path, const void *data, size_t size) {
    uint64_t hash = record_hash(HASH_START, data, size);
    record_add(&job->state->record, type, root, path, &hash, sizeof hash);
}

bool job_read(Job *job, const char *path, File *file) {
    Root root;
    *file = (File){.path = job_locate(job, path, &root)};
    if (file->path) file->data = job_keep(job, host_read(root, file->path, &file->size));
    if (!file->data) return fail("\"%s\" %s", path, job_not_found(job, path));
    note_hash(job, NOTE_READ, root, file->path, file->data, file->size);
    return true;
}

bool job_read_text(Job *job, const char *path, File *file) {
    if (!job_read(job, path, file)) return false;
    if (memchr(file->data, 0, file->size))
        return job_fail_at(job, "%s: this is not UTF-8 text; if it is UTF-16, save it as UTF-8", file->path);
    char *text = (char *)file->data, *out = text;
    for (const char *in = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0); *in; in++)
        if (in[0] != '\r' || in[1] != '\n') *out++ = *in == '\r' ? '\n' : *in;
    *out = 0;
    file->size = (size_t)(out - text);
    return true;
}

const char **job_list(Job *job, Root root, const char *folder) {
    folder = job_clean_path(job, folder);
    char *listing = job_keep(job, host_list(root, folder));
    note_hash(job, NOTE_LIST, root, folder, listing, strlen(listing));
    ARRAY(const char *) paths = {};
    for (char *end; (end = strchr(listing, '\n')); listing = end + 1) {
        *end = 0;
        *array_push(&paths) = listing;
    }
    array_push(&paths);
    return job_keep(job, paths.items);
}

const char *job_search(Job *job, const char *folder, const char *file_name) {
    const char *best = NULL;
    for (const char **path = job_list(job, ROOT_PROJECT, folder); *path; path++)
        if (strcasecmp(*path + folder_of(*path).length, file_name) == 0 && (!best || strlen(*path) < strlen(best)))
            best = *path;
    return best;
}

// Advice for a path that is a file's but for its ending or a leading "../", or NULL.
static const char *near_miss(Job *job, const char *path) {
    const char *inside = path;
    while (strncmp(inside, "../", 3) == 0) inside += 3;
    size_t length = strlen(inside);
    for (const char **each = job_list(job, ROOT_PROJECT, ""); *each; each++) {
        if (strncasecmp(*each, inside, length) != 0 || ((*each)[length] && (*each)[length] != '.')) continue;
        Word name = {*each, strlen(*each)};
        const Builder *builder = builder_for_path(*each, &name.length);
        if (inside > path)
            return job_format(job, "was not found; paths start at the project's folder, as in \"%s\"", inside);
        if (name.length == length) return job_format(job, "cannot be used here: \"%s\" is another kind of file", *each);
        if (builder && builder->kind == ASSET_SCRIPT)
            return job_format(
                job, "was not found; \"%s\" is a script, as its name has no .mesh, .material or the like before .lua",
                *each);
        return job_format(job, "was not found; did you mean \"%.*s\"?", (int)name.length, name.text);
    }
    return NULL;
}

const char *job_not_found(Job *job, const char *path) {
    path = job_clean_path(job, path);
    const char *advice = near_miss(job, path);
    if (advice) return advice;
    if (strncmp(path, "../", 3) == 0 || path[0] == '/' || (path[0] && path[1] == ':'))
        return "was not found; a file outside the project needs a relative path, and its folder in the manifest's "
               "`include`";
    Word best = {};
    size_t least = SIZE_MAX;
    for (Root root = ROOT_PROJECT; root <= ROOT_ENGINE; root++) {
        for (const char **each = job_list(job, root, ""); *each; each++) {
            Word name = {.text = *each};
            builder_for_path(*each, &name.length);
            size_t distance = word_distance(word_of(path), name);
            if (distance < least) {
                least = distance;
                best = name;
            }
        }
    }
    if (!word_is_slip(word_of(path + folder_of(path).length), least)) return "was not found";
    return job_format(job, "was not found; did you mean \"%.*s\"?", (int)best.length, best.text);
}
