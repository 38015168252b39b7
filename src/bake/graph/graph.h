// The dependency graph: every asset that the game needs, each with the record of its building.
#pragma once

#include "bake/graph/job.h"

#define DEFAULT_TEXTURE_SIZE 2048

typedef struct {
    uint32_t task;
    bool may_wait; // a mention, which leaves an asset in the deferred pack that lists it
} Edge;

typedef struct {
    const Builder *builder; // NULL for what the manifest and the features list
    char *name, *path;
    Blob record;
    ARRAY(Edge) edges;
    bool was_cached;
} Task;

typedef struct {
    char *name;
    uint32_t task; // its edges are what the manifest lists for it
} DeferredPack;

typedef struct {
    bool debug;
    uint32_t max_texture_size;
    const char *baker; // changes whenever the baker does
    bool is_c;
    ARRAY(Task) tasks;
    Names task_keys; // numbered as the tasks are
    Names features;
    ARRAY(uint32_t) roots; // the tasks that game.kiln starts from
    ARRAY(DeferredPack) deferred;
} Graph;

// Finds or adds a task.
uint32_t graph_task(Graph *graph, const Builder *builder, const char *name, const char *path);
// Adds a finished task, taking the record from `job`.
uint32_t graph_add_list(Graph *graph, Job *job, const char *name);
// Builds every task, and all that they refer to.
bool graph_build(Graph *graph);
// The features' names, sorted, with spaces between.
void graph_feature_list(const Graph *graph, Blob *list);
void graph_free(Graph *graph);
