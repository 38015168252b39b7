#include "bake/bake.h"

#include "bake/builders.h"
#include "bake/graph/manifest.h"

static bool build_and_report(Graph *graph, Json *report) {
    if (!graph_build(graph)) return false;
    json_open(report, "features", '[');
    array_each(name, &graph->features.list) json_string(report, NULL, *name);
    json_close(report, ']');
    json_open(report, "built", '[');
    array_each(task, &graph->tasks) {
        if (task->builder && !task->was_cached) json_string(report, NULL, task->name);
    }
    json_close(report, ']');
    json_open(report, "warnings", '[');
    Note note;
    array_each(task, &graph->tasks) {
        for (uint32_t cursor = 0; record_next(&task->record, &cursor, &note);)
            if (note.type == NOTE_WARNING) json_string(report, NULL, note.name);
    }
    json_close(report, ']');
    return true;
}

bool bake_project(Graph *graph, Json *report) {
    return manifest_read(graph, report) && build_and_report(graph, report);
}

bool bake_file(Graph *graph, const char *path, Json *report) {
    if (!builder_for_path(path, NULL)) return fail("%s: Kiln does not read this kind of file", path);
    graph->max_texture_size = DEFAULT_TEXTURE_SIZE;
    JobState state = {};
    Job job = {.path = path, .state = &state};
    job_mention(&job, source_at(&job, path));
    uint32_t task = graph_add_list(graph, &job, path);
    *array_push(&graph->roots) = task;
    return job_end(&job) && build_and_report(graph, report);
}

static bool describe(const Asset *asset, const InspectOptions *options, Json *report) {
    const Builder *builder = builder_for_kind(asset->kind);
    return !builder || !builder->describe || builder->describe(report, asset, options);
}

bool inspect_all(Json *report) {
    json_open(report, "entries", '[');
    for (AssetId id = 1; id <= asset_count() && !error_pending; id++) {
        const Asset *asset = asset_get(id);
        json_open(report, NULL, '{');
        json_string(report, "name", asset->name);
        json_string(report, "kind", asset_kind_name(asset->kind));
        json_number(report, "size", asset->size);
        if (asset->kind == ASSET_PACK) json_string(report, "file", (const char *)asset->data);
        describe(asset, &(InspectOptions){.clip = -1}, report);
        json_close(report, '}');
    }
    json_close(report, ']');
    return !error_pending;
}

bool inspect_source(const char *path, const InspectOptions *options, Json *report) {
    AssetId id = asset_require(builder_for_path(path, NULL)->kind, path);
    return id && describe(asset_get(id), options, report);
}
