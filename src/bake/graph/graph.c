#include "bake/graph/graph.h"

#include "bake/builders.h"
#include "bake/graph/cache.h"
#include "bake/graph/manifest.h"
#include "core/memory.h"

#include <stdlib.h>

#define MAX_TASKS 65535

static char *copy_text(const char *text) {
    return memcpy(memory_alloc(strlen(text) + 1), text, strlen(text));
}

uint32_t graph_task(Graph *graph, const Builder *builder, const char *name, const char *path) {
    Blob key = {};
    blob_format(&key, "%d %s", builder ? (int)builder->kind : -1, name);
    uint32_t index = names_add(&graph->task_keys, word_of(blob_string(&key)));
    array_free(&key);
    if (index == graph->tasks.count)
        *array_push(&graph->tasks) = (Task){.builder = builder, .name = copy_text(name), .path = copy_text(path)};
    return index;
}

uint32_t graph_add_list(Graph *graph, Job *job, const char *name) {
    uint32_t index = graph_task(graph, NULL, name, job->path);
    graph->tasks.items[index].record = job->state->record;
    job->state->record = (Blob){};
    return index;
}

void graph_feature_list(const Graph *graph, Blob *list) {
    ARRAY(char *) sorted = {};
    array_each(name, &graph->features.list) * array_push(&sorted) = *name;
    if (sorted.count) qsort(sorted.items, sorted.count, sizeof *sorted.items, compare_texts);
    array_each(name, &sorted) blob_format(list, "%s ", *name);
    array_free(&sorted);
}

static void run(const Graph *graph, Task *task, const char *features) {
    Blob key = {};
    blob_format(&key, "%d\n%s\n%s\n%d %u %s", task->builder->kind, task->name, task->path, graph->debug,
                graph->max_texture_size, features);
    task->was_cached = cache_load(blob_string(&key), graph->baker, &task->record);
    if (!task->was_cached) {
        size_t length;
        builder_for_path(task->path, &length);
        const char *variant = strlen(task->name) > length ? task->name + length + 1 : "";
        JobState state = {.features = features};
        Job job = {task->name, task->path, variant, graph->debug, graph->max_texture_size, &state};
        if (!task->builder->build(&job)) fail("it could not be built");
        if (job_end(&job)) cache_store(blob_string(&key), graph->baker, &state.record);
        task->record = state.record;
    }
    array_free(&key);
}

static void follow_notes(Graph *graph, uint32_t index) {
    Blob record = graph->tasks.items[index].record;
    Note note;
    for (uint32_t cursor = 0; !error_pending && record_next(&record, &cursor, &note);) {
        if (note.type == NOTE_FEATURE) feature_switch_on(graph, note.name);
        if ((note.type != NOTE_REFERENCE && note.type != NOTE_MENTION) || (graph->is_c && note.number == ASSET_SCRIPT))
            continue;
        uint32_t target = graph_task(graph, builder_for_kind(note.number), note.name, (const char *)note.data);
        *array_push(&graph->tasks.items[index].edges) = (Edge){target, note.type == NOTE_MENTION};
    }
    if (graph->tasks.count > MAX_TASKS) fail("the game has more than %d assets", MAX_TASKS);
}

static bool is_effect(const Task *task) {
    return task->builder && task->builder->kind == ASSET_EFFECT;
}

bool graph_build(Graph *graph) {
    for (uint32_t i = 0; i < graph->tasks.count && !error_pending; i++) {
        Task *task = &graph->tasks.items[i];
        if (task->builder && !is_effect(task)) run(graph, task, "");
        follow_notes(graph, i);
    }
    // Effects refer to nothing, and depend on the features, which any other builder may have added to.
    Blob features = {};
    graph_feature_list(graph, &features);
    array_each(task, &graph->tasks) {
        if (is_effect(task) && !error_pending) run(graph, task, blob_string(&features));
    }
    array_free(&features);
    return !error_pending;
}

void graph_free(Graph *graph) {
    array_each(task, &graph->tasks) {
        memory_free(task->name);
        memory_free(task->path);
        array_free(&task->record);
        array_free(&task->edges);
    }
    array_free(&graph->tasks);
    array_free(&graph->roots);
    array_free(&graph->deferred);
    names_free(&graph->task_keys);
    names_free(&graph->features);
    *graph = (Graph){};
}
