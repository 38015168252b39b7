#include "bake/graph/manifest.h"

#include "bake/assets/script.h"
#include "bake/builders.h"
#include "bake/graph/glob.h"
#include "bake/lua/value.h"

#include <strings.h>

#define PACK_NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

static void mention_all(Value patterns) {
    for (uint32_t i = 0, count = value_count(patterns); i < count && !error_pending; i++) {
        Value pattern = value_item(patterns, i);
        const char *text = value_string(pattern, NULL);
        if (text) glob_mention(patterns.job, text, pattern.where);
    }
}

static const char *known_features(Job *job) {
    Blob names = {};
    blob_format(&names, " ");
    for (const char **path = job_list(job, ROOT_ENGINE, "features"); *path; path++) {
        const char *name = *path + strlen("features/");
        blob_format(&names, "%.*s ", (int)strcspn(name, "."), name);
    }
    return job_keep(job, names.items);
}

static void need_features(Value list) {
    uint32_t count = value_count(list);
    const char *known = count ? known_features(list.job) : "";
    for (uint32_t i = 0; i < count && !error_pending; i++) {
        Value feature = value_item(list, i);
        value_choice(feature, 0, known);
        job_need_feature(list.job, value_string(feature, ""));
    }
}

bool feature_switch_on(Graph *graph, const char *name) {
    if (names_find(&graph->features, word_of(name)) >= 0) return true;
    names_add(&graph->features, word_of(name));
    JobState state = {.engine_only = true};
    Job job = {.name = name, .state = &state};
    job.path = job_format(&job, "features/%s.lua", name);
    Value feature;
    if (value_load(&job, job.path, &feature) && value_check_keys(feature, "assets requires")) {
        mention_all(value_field(feature, "assets"));
        need_features(value_field(feature, "requires"));
        job_emit(&job, ASSET_FEATURE, name, NULL, 0);
    }
    uint32_t task = graph_add_list(graph, &job, job.path);
    *array_push(&graph->roots) = task;
    return job_end(&job);
}

static void report_controls(Value controls, Json *report) {
    if (value_type(controls) != VALUE_TABLE) {
        json_string(report, "controls", value_string(controls, ""));
        return;
    }
    json_open(report, "controls", '[');
    for (uint32_t i = 0, count = value_count(controls); i < count && !error_pending; i++) {
        Value control = value_item(controls, i);
        bool is_pair = value_type(value_item(control, 0)) != VALUE_NIL;
        if (!is_pair) value_check_keys(control, "keys action");
        Value keys = is_pair ? value_item(control, 0) : value_field(control, "keys");
        Value action = is_pair ? value_item(control, 1) : value_field(control, "action");
        json_open(report, NULL, '{');
        json_string(report, "keys", value_string(value_required(keys), ""));
        json_string(report, "action", value_string(value_required(action), ""));
        json_close(report, '}');
    }
    json_close(report, ']');
}

static void add_root(Graph *graph, const Builder *builder, const char *path) {
    uint32_t task = graph_task(graph, builder, path, path);
    *array_push(&graph->roots) = task;
}

static void add_code(Graph *graph, Job *job, Json *report) {
    const char *main_script = job_find(job, "main.lua");
    json_open(report, "sources", '[');
    if (main_script) add_root(graph, &script_builder, main_script);
    for (const char **path = main_script ? NULL : job_list(job, ROOT_PROJECT, ""); path && *path; path++) {
        const char *dot = strrchr(*path, '.');
        if (!dot || strncasecmp(*path, "tests/", strlen("tests/")) == 0) continue;
        bool is_compiled = words_index(".c .cpp .cc", word_of(dot)) >= 0;
        if (is_compiled || words_index(".h .hpp", word_of(dot)) >= 0) add_root(graph, &c_source_builder, *path);
        if (is_compiled) json_string(report, NULL, *path);
        graph->is_c |= is_compiled;
    }
    json_close(report, ']');
    if (!main_script && !graph->is_c)
        job_fail_at(job, "there is no main.lua here, and no .c file; `kiln new DIR` starts a game");
    for (const Builder *const *builder = builders; *builder; builder++) {
        const char *path = (*builder)->always ? job_find(job, (*builder)->always) : NULL;
        if (path) add_root(graph, *builder, path);
    }
}

static void add_deferred_packs(Graph *graph, Value packs) {
    for (const char **name = value_keys(packs); *name && !error_pending; name++) {
        Value patterns = value_field(packs, *name);
        if (!**name || (*name)[strspn(*name, PACK_NAME_LETTERS)] || strlen(*name) > 64)
            value_fail(patterns, "needs a name of 1 to 64 ASCII letters, digits, _ and -");
        mention_all(patterns);
        uint32_t task = graph_add_list(graph, packs.job, *name);
        *array_push(&graph->deferred) = (DeferredPack){graph->tasks.items[task].name, task};
    }
}

bool manifest_read(Graph *graph, Json *report) {
    JobState state = {};
    Job job = {.name = MANIFEST_PATH, .path = MANIFEST_PATH, .state = &state};
    Value manifest = {.job = &job, .where = ""};
    if (job_find(&job, MANIFEST_PATH)) value_load(&job, MANIFEST_PATH, &manifest);
    value_check_keys(manifest, "title description controls assets features packs include max_texture_size");
    json_string(report, "title", value_string(value_field(manifest, "title"), NULL));
    json_string(report, "description", value_string(value_field(manifest, "description"), ""));
    report_controls(value_field(manifest, "controls"), report);
    graph->max_texture_size =
        (uint32_t)value_integer(value_field(manifest, "max_texture_size"), DEFAULT_TEXTURE_SIZE, 1, TEXTURE_MAX_SIDE);
    Value included = value_field(manifest, "include");
    for (uint32_t i = 0, count = value_count(included); i < count; i++) {
        const char *folder = value_string(value_item(included, i), NULL);
        if (folder) host_include(job_clean_path(&job, folder));
    }
    job_need_feature(&job, "core");
    need_features(value_field(manifest, "features"));
    add_code(graph, &job, report);
    mention_all(value_field(manifest, "assets"));
    uint32_t task = graph_add_list(graph, &job, MANIFEST_PATH);
    *array_push(&graph->roots) = task;
    add_deferred_packs(graph, value_field(manifest, "packs"));
    array_free(&state.record);
    return job_end(&job);
}
