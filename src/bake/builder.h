// What a builder sees of the baker. A builder turns one source file into pack entries; builders.c lists them all.
// It reports errors with `fail`, leaving out the name of its source, and reads files only through its Job, which is
// how the cache knows when to run it again. It keeps no state between jobs.
#pragma once

#include "bake/blob.h"
#include "bake/json.h"
#include "core/error.h"
#include "pack/pack.h"

typedef struct {
    const char *name;    // of the asset: "meshes/rock", "models/fox.glb"
    const char *path;    // of its source, as spelt on disk: "meshes/rock.mesh.lua"
    const char *variant; // what followed '#' in the name, or ""
    bool debug;
    uint32_t max_texture_size;
    struct JobState *state;
} Job;

typedef struct {
    const char *path;    // as spelt on disk
    const uint8_t *data; // with a zero after the last byte; lasts until the job ends
    size_t size;
} File;

typedef struct {
    int32_t clip; // -1 for none
    float time;
} InspectOptions;

typedef struct {
    AssetKind kind;
    const char *endings; // lower case, with spaces between: ".png .jpg". One like ".mesh.lua" is left out of names.
    bool (*build)(Job *job);
    // Optional: writes an entry's decoded fields for `kiln inspect`. Its pack is mounted.
    bool (*describe)(Json *json, const Asset *asset, const InspectOptions *options);
    const char *always; // optional: a file that is built whenever the project has it
} Builder;

// Zeroed memory and text that last until the job ends.
void *job_alloc(Job *job, size_t bytes);
char *job_format(Job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Paths start at the project's folder and fall back on the engine's assets. Letter case, backslashes, "." and ".."
// make no difference. Nothing is found outside the project and the folders that its manifest includes.
const char *job_find(Job *job, const char *path); // as spelt on disk; NULL, and no error, if it is not there
bool job_read(Job *job, const char *path, File *file);
bool job_read_text(Job *job, const char *path, File *file); // with no BOM, and "\n" for every kind of line end
// `relative`, taken from the folder of the file `base`.
const char *job_path_beside(Job *job, const char *base, const char *relative);
// A file called `file_name` in `folder` ("" is the project's) or at any depth below it; NULL if there is none.
const char *job_search(Job *job, const char *folder, const char *file_name);

// Adds an entry; the bytes are copied. Name any extra entries like "models/fox.glb#mesh0".
void job_emit(Job *job, AssetKind kind, const char *name, const void *data, size_t size);
// Has another asset built and packed too, unless this job has emitted it. Returns the name to store, or fails,
// naming `what` (the key that asked for it), and returns NULL. An effect's name serves as a material's.
const char *job_refer(Job *job, AssetKind kind, const char *name, const char *what);
void job_need_feature(Job *job, const char *feature);
// Shown with the source's name in every build, cached or not.
void job_warn(Job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));
void job_progress(Job *job, const char *activity, float fraction);

// `; did you mean "x"?` if one of the space-separated `choices` is close to `word`, and otherwise "".
const char *did_you_mean(Job *job, const char *word, const char *choices);
