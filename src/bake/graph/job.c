// A job's memory, and the notes of what it makes.
#include "bake/graph/job.h"

#include "bake/lua/sandbox.h"
#include "core/memory.h"

void *job_keep(Job *job, void *block) {
    if (block) *array_push(&job->state->allocations) = block;
    return block;
}

void *job_alloc(Job *job, size_t bytes) {
    return job_keep(job, memory_alloc(bytes));
}

#define FORMAT_ARGUMENTS(job, format, result)                                                                          \
    Blob formatted = {};                                                                                               \
    va_list arguments;                                                                                                 \
    va_start(arguments, format);                                                                                       \
    blob_vformat(&formatted, format, arguments);                                                                       \
    va_end(arguments);                                                                                                 \
    (result) = job_keep(job, formatted.items)

char *job_format(Job *job, const char *format, ...) {
    char *text;
    FORMAT_ARGUMENTS(job, format, text);
    return text;
}

void job_warn(Job *job, const char *format, ...) {
    const char *text;
    FORMAT_ARGUMENTS(job, format, text);
    record_add(&job->state->record, NOTE_WARNING, 0, job_format(job, "%s: %s", job->path, text), NULL, 0);
}

bool job_fail_at(Job *job, const char *format, ...) {
    const char *text;
    FORMAT_ARGUMENTS(job, format, text);
    job->state->error_has_place |= !error_pending;
    return fail("%s", text);
}

void job_emit(Job *job, AssetKind kind, const char *name, const void *data, size_t size) {
    if (size > PACK_MAX_BYTES) {
        fail("it bakes to %zu MB, and a pack holds at most %u MB", size >> 20, PACK_MAX_BYTES >> 20);
        return;
    }
    names_add(&job->state->emitted, word_of(job_format(job, "%d %s", kind, name)));
    record_add(&job->state->record, NOTE_ENTRY, kind, name, data, size);
}

static void note_source(Job *job, NoteType type, Source source) {
    record_add(&job->state->record, type, source.kind, source.name, source.path, strlen(source.path));
}

const char *job_refer(Job *job, AssetKind kind, const char *name, const char *what) {
    if (names_find(&job->state->emitted, word_of(job_format(job, "%d %s", kind, name))) >= 0) return name;
    Source source;
    if (source_of_kind(job, kind, name, &source)) {
        note_source(job, NOTE_REFERENCE, source);
        return source.name;
    }
    if (source_of_any_kind(job, name, &source))
        fail("%s: \"%s\" is of the kind %s, not %s", what, name, asset_kind_name(source.kind), asset_kind_name(kind));
    else
        fail("%s: the %s \"%s\" %s", what, asset_kind_name(kind), name, job_not_found(job, name));
    return NULL;
}

void job_mention(Job *job, Source source) {
    if (source.kind == ASSET_EFFECT) source_of_kind(job, ASSET_MATERIAL, source.name, &source);
    note_source(job, NOTE_MENTION, source);
}

void job_need_feature(Job *job, const char *feature) {
    record_add(&job->state->record, NOTE_FEATURE, 0, feature, NULL, 0);
}

void job_progress(Job *job, const char *activity, float fraction) {
    host_progress(job->path, activity, fraction);
}

bool job_end(Job *job) {
    JobState *state = job->state;
    if (error_pending && !state->error_has_place) fail("%s", job_format(job, "%s: %s", job->path, error_take()));
    sandbox_close(state->sandbox);
    array_each(block, &state->allocations) memory_free(*block);
    array_free(&state->allocations);
    names_free(&state->emitted);
    *state = (JobState){.record = state->record};
    return !error_pending;
}
