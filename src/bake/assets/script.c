#include "bake/assets/script.h"

#include "bake/builders.h"
#include "bake/graph/job.h"
#include "bake/lua/sandbox.h"
#include "core/utf8.h"

#include <ctype.h>
#include <strings.h>

#define LONGEST_NAME 255
#define BUILT_IN_MODULES "kiln _G coroutine math string table utf8"

typedef struct {
    Job *job;
    bool is_lua;
    const char *at;
    uint32_t line;
    Word name;          // the last name, unless more than an opening bracket, "=" or "," has come since
    char between;       // the last of those
    bool in_scene_call; // "scene." has come, and neither a closing bracket nor a table since
    Names seen;
    bool warned_of_encoding;
} Scanner;

static void advance_to(Scanner *scanner, const char *end) {
    for (; scanner->at < end; scanner->at++) scanner->line += *scanner->at == '\n';
}

static void skip_past(Scanner *scanner, const char *closer) {
    const char *end = strstr(scanner->at, closer);
    advance_to(scanner, end ? end + strlen(closer) : scanner->at + strlen(scanner->at));
}

// Reads [==[ ... ]==] if it starts here.
static const char *read_long_bracket(Scanner *scanner) {
    size_t level = *scanner->at == '[' ? strspn(scanner->at + 1, "=") : 0;
    if (*scanner->at != '[' || scanner->at[level + 1] != '[') return NULL;
    const char *closer = job_format(scanner->job, "]%.*s]", (int)level, scanner->at + 1);
    const char *start = scanner->at += level + 2;
    skip_past(scanner, closer);
    return job_format(scanner->job, "%.*s", (int)MAX(0, scanner->at - start - (ptrdiff_t)level - 2), start);
}

static const char *read_quoted(Scanner *scanner) {
    Blob text = {};
    blob_append(&text, NULL, 0);
    const char *at = scanner->at + 1;
    for (; *at && *at != *scanner->at && *at != '\n'; at++) {
        at += at[0] == '\\' && at[1];
        blob_append(&text, at, 1);
    }
    advance_to(scanner, at + (*at != 0));
    return job_keep(scanner->job, text.items);
}

static bool skip_comment(Scanner *scanner) {
    if (!scanner->is_lua && strncmp(scanner->at, "/*", 2) == 0) {
        scanner->at += 2;
        skip_past(scanner, "*/");
        return true;
    }
    if (strncmp(scanner->at, scanner->is_lua ? "--" : "//", 2) != 0) return false;
    scanner->at += 2;
    if (!scanner->is_lua || !read_long_bracket(scanner)) skip_past(scanner, "\n");
    return true;
}

static void found_module(Scanner *scanner, const char *name, bool is_certain) {
    Job *job = scanner->job;
    const char *path = sandbox_find_module(job, name);
    if (path)
        job_mention(job, (Source){ASSET_SCRIPT, path, path});
    else if (is_certain && words_index(BUILT_IN_MODULES, word_of(name)) < 0)
        job_fail_at(job, "%s:%u: the module \"%s\" was not found", job->path, scanner->line, name);
}

static void check_encoding(Scanner *scanner, const char *text) {
    while (*text && !scanner->warned_of_encoding) {
        if (utf8_next(&text) != UTF8_REPLACEMENT) continue;
        job_warn(scanner->job, "line %u: this text is not UTF-8; save the file as UTF-8", scanner->line);
        scanner->warned_of_encoding = true;
    }
}

static void found_string(Scanner *scanner, const char *text) {
    Job *job = scanner->job;
    check_encoding(scanner, text);
    bool is_whole = strncmp(scanner->at + strspn(scanner->at, " \t\n"), "..", 2) != 0 && !strchr(text, '%');
    if (scanner->is_lua && word_is(scanner->name, "require") && scanner->between != '=') {
        // pcall(require, "name") allows for a module that is not there.
        found_module(scanner, text, is_whole && scanner->between != ',');
        return;
    }
    // A scene is a module, unless the game has defined one of that name.
    if (scanner->is_lua && scanner->in_scene_call) found_module(scanner, text, false);
    uint32_t known = scanner->seen.list.count;
    if (!*text || strlen(text) > LONGEST_NAME || names_add(&scanner->seen, word_of(text)) < known) return;
    Source source;
    const char *part = strrchr(text, '#');
    if (source_of_any_kind(job, text, &source) ||
        (part && source_of_any_kind(job, job_format(job, "%.*s", (int)(part - text), text), &source))) {
        if (strcasecmp(source.path, MANIFEST_PATH) != 0) job_mention(job, source);
        return;
    }
    bool is_asset_key = scanner->between == '=' && words_index("mesh material model", scanner->name) >= 0;
    bool is_file_name = builder_for_path(text, NULL) && !strpbrk(text, " :");
    // Were it not found, the feature that these switch on would be missing too, and the game would blame that.
    Word folder = {text, strcspn(text, "/")};
    bool needs_feature = words_index("emitters sounds", folder) >= 0 && strlen(text) > folder.length + 1;
    if (is_whole && strchr(text, '/') && (is_asset_key || is_file_name || needs_feature))
        job_warn(job, "line %u: \"%s\" %s", scanner->line, text, job_not_found(job, text));
}

static bool is_name_letter(char letter) {
    return isalnum((uint8_t)letter) || letter == '_';
}

static bool scan(Job *job, const File *file, bool is_lua) {
    Scanner scanner = {.job = job, .is_lua = is_lua, .at = (const char *)file->data, .line = 1, .name = word_of("")};
    while (*scanner.at && !error_pending) {
        if (skip_comment(&scanner)) continue;
        char letter = *scanner.at;
        const char *text = letter == '"' || letter == '\'' ? read_quoted(&scanner)
                           : is_lua                        ? read_long_bracket(&scanner)
                                                           : NULL;
        if (text) {
            found_string(&scanner, text);
            scanner.name.length = 0;
        } else if (is_name_letter(letter)) {
            // `level.require` and `level:require` are the game's own.
            bool is_field = is_lua && (scanner.between == '.' || scanner.between == ':');
            scanner.name.text = scanner.at;
            while (is_name_letter(*scanner.at)) scanner.at++;
            scanner.name.length = is_field ? 0 : (size_t)(scanner.at - scanner.name.text);
            scanner.between = 0;
            if (strncmp(scanner.name.text, "scene.", strlen("scene.")) == 0) scanner.in_scene_call = true;
        } else {
            advance_to(&scanner, scanner.at + 1);
            if (isspace((uint8_t)letter)) continue;
            if (scanner.between || !strchr("(=,", letter)) scanner.name.length = 0;
            scanner.between = letter;
            if (letter == ')' || letter == '{') scanner.in_scene_call = false;
        }
    }
    names_free(&scanner.seen);
    return !error_pending;
}

static bool build_script(Job *job) {
    File file;
    if (!job_read_text(job, job->path, &file) || !sandbox_compile(job, &file)) return false;
    job_emit(job, ASSET_SCRIPT, job->name, file.data, file.size);
    return scan(job, &file, true);
}

static bool build_c_source(Job *job) {
    File file;
    return job_read_text(job, job->path, &file) && scan(job, &file, false);
}

static bool build_data(Job *job) {
    File file;
    if (job_read(job, job->path, &file)) job_emit(job, ASSET_DATA, job->name, file.data, file.size);
    return !error_pending;
}

// `kiln test` adds kiln/tests.lua to the project.
const Builder script_builder = {
    .kind = ASSET_SCRIPT, .endings = ".lua", .build = build_script, .always = "kiln/tests.lua"};
const Builder c_source_builder = {.kind = ASSET_SCRIPT, .endings = "", .build = build_c_source};
const Builder data_builder = {.kind = ASSET_DATA, .endings = "", .build = build_data};
