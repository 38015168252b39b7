// The baker's own side of a Job.
#pragma once

#include "bake/builder.h"
#include "bake/graph/record.h"
#include "bake/host.h"
#include "bake/names.h"

#define MANIFEST_PATH "AssetsToBuild.lua"

typedef struct JobState {
    Blob record;
    ARRAY(void *) allocations;
    Names emitted;
    struct Sandbox *sandbox;
    const char *features; // with spaces between; known only to effects, which are built last
    bool engine_only;     // the project's files are out of sight
    bool error_has_place;
} JobState;

// Frees all but the record. If the job has failed, makes sure that the error names a file, and returns false.
bool job_end(Job *job);
// Fails with a message that starts with its own file and line.
bool job_fail_at(Job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Takes over a block from memory_alloc, or NULL.
void *job_keep(Job *job, void *block);

// job_find that also says where.
const char *job_locate(Job *job, const char *path, Root *root);
// host_list, with NULL after the last path.
const char **job_list(Job *job, Root root, const char *folder);
// Forward slashes, and no "." or needless "..".
const char *job_clean_path(Job *job, const char *path);
// "was not found", with whatever advice there is.
const char *job_not_found(Job *job, const char *path);

// An asset and the file that it is built from.
typedef struct {
    AssetKind kind;
    const char *name, *path;
} Source;

// These give false, and no error, if there is no such file.
bool source_of_kind(Job *job, AssetKind kind, const char *name, Source *source);
bool source_of_any_kind(Job *job, const char *name, Source *source);
// A file that no builder takes is ASSET_DATA.
Source source_at(Job *job, const char *path);
// Has it packed, at once or in a deferred pack.
void job_mention(Job *job, Source source);
