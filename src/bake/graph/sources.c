// From an asset's name to the file that it is built from.
#include "bake/builders.h"
#include "bake/graph/job.h"

Source source_at(Job *job, const char *path) {
    size_t length;
    const Builder *builder = builder_for_path(path, &length);
    return (Source){builder ? builder->kind : ASSET_DATA, job_format(job, "%.*s", (int)length, path), path};
}

static bool find_as(Job *job, AssetKind kind, const char *path, Source *source) {
    const Builder *builder = builder_for_path(path, NULL);
    const char *found = (builder ? builder->kind : ASSET_DATA) == kind ? job_find(job, path) : NULL;
    if (found) *source = source_at(job, found);
    return found;
}

// Tries the endings that names leave out.
static bool find_with_ending(Job *job, const Builder *builder, const char *name, Source *source) {
    for (Word ending = word_first(builder->endings); ending.length; ending = word_next(ending))
        if (memchr(ending.text + 1, '.', ending.length - 1) &&
            find_as(job, builder->kind, job_format(job, "%s%.*s", name, (int)ending.length, ending.text), source))
            return true;
    return false;
}

bool source_of_kind(Job *job, AssetKind kind, const char *name, Source *source) {
    const Builder *builder = builder_for_kind(kind);
    if (builder && (find_as(job, kind, name, source) || find_with_ending(job, builder, name, source))) return true;
    if (kind == ASSET_MATERIAL && !strchr(name, '#') && source_of_kind(job, ASSET_EFFECT, name, source)) {
        source->kind = ASSET_MATERIAL;
        return true;
    }
    const char *variant = strrchr(name, '#');
    if (kind != ASSET_EFFECT || !variant ||
        !source_of_kind(job, kind, job_format(job, "%.*s", (int)(variant - name), name), source))
        return false;
    source->name = job_format(job, "%s%s", source->name, variant);
    return true;
}

bool source_of_any_kind(Job *job, const char *name, Source *source) {
    const Builder *named = builder_for_path(name, NULL);
    if (named && find_as(job, named->kind, name, source)) return true;
    for (const Builder *const *builder = builders; *builder; builder++)
        if (find_with_ending(job, *builder, name, source)) return true;
    return false;
}
