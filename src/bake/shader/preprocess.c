#include "bake/graph/job.h"
#include "bake/shader/shader.h"

// What every WebGL2 compiler defines.
#define PREDEFINED "#define GL_ES 1\n#define GL_FRAGMENT_PRECISION_HIGH 1\n#define __VERSION__ 300\n"

typedef struct {
    const Token *opener;
    bool is_live;    // its current branch is kept
    bool is_settled; // no later branch can be
    bool has_seen_else;
} Conditional;

typedef struct {
    Conditional open[SHADER_MAX_NESTING];
    uint32_t count;
} Conditionals;

static bool process(Shader *shader, const Tokens *tokens);

bool shader_fail(Shader *shader, const Token *where, const char *cause) {
    if (!where->file) return fail("%s", cause);
    return job_fail_at(shader->job, "%s:%u: %s", shader->files->paths.list.items[where->file], where->line, cause);
}

Macro *shader_macro(Shader *shader, Word name) {
    int32_t index = names_find(&shader->macro_names, name);
    return index >= 0 && shader->macros.items[index].name ? &shader->macros.items[index] : NULL;
}

static void copy_tokens(Tokens *to, const Token *first, const Token *end) {
    memcpy(array_extend(to, (uint32_t)(end - first)), first, (size_t)(end - first) * sizeof *first);
}

static bool read_file(Shader *shader, const char *path, uint32_t *number) {
    ShaderFiles *files = shader->files;
    *number = names_add(&files->paths, word_of(path));
    if (*number < files->list.count) return true;
    ShaderFile *file = array_push(&files->list);
    File source;
    Root root;
    if (!job_read_text(shader->job, path, &source)) return false;
    if (source.size > SHADER_MAX_FILE_BYTES)
        return job_fail_at(shader->job, "%s: a shader file may hold at most %u MB", path, SHADER_MAX_FILE_BYTES >> 20);
    job_locate(shader->job, path, &root);
    file->is_engine = root == ROOT_ENGINE;
    uint32_t line = tokens_read((const char *)source.data, *number, &file->tokens);
    return !line || job_fail_at(shader->job, "%s:%u: this comment never ends", path, line);
}

static bool process_text(Shader *shader, const char *text) {
    Tokens tokens = {};
    tokens_read(text, 0, &tokens);
    job_keep(shader->job, tokens.items);
    return process(shader, &tokens);
}

static void start(Shader *shader) {
    if (!shader->files->list.count) {
        names_add(&shader->files->paths, word_of("(generated)"));
        array_push(&shader->files->list)->is_engine = true;
    }
    if (!shader->macros.count) {
        process_text(shader, PREDEFINED);
        shader->output.count = 0;
    }
}

bool shader_add_text(Shader *shader, const char *text) {
    start(shader);
    return process_text(shader, text);
}

bool shader_add_file(Shader *shader, const char *path) {
    uint32_t number;
    start(shader);
    if (error_pending || !read_file(shader, path, &number)) return false;
    bool *included = array_reach(&shader->included, number);
    if (*included) return true;
    *included = true;
    Tokens tokens = shader->files->list.items[number].tokens;
    shader->depth++;
    process(shader, &tokens);
    shader->depth--;
    return !error_pending;
}

static bool include(Shader *shader, const Token *keyword, const Token *end) {
    Job *job = shader->job;
    const char *open = keyword + 1 < end ? keyword[1].word.text : "",
               *close = end[-1].word.text + end[-1].word.length - 1;
    bool is_quoted = *open == '"' && keyword + 2 == end && *close == '"' && close > open;
    if (!is_quoted && !(*open == '<' && *close == '>'))
        return shader_fail(shader, keyword, "write this as #include \"file\"");
    if (shader->depth > SHADER_MAX_INCLUDE_DEPTH)
        return shader_fail(shader, keyword,
                           job_format(job, "includes may nest only %d deep", SHADER_MAX_INCLUDE_DEPTH));
    const char *name = job_format(job, "%.*s", (int)(close - open - 1), open + 1);
    const char *path = job_find(job, job_path_beside(job, shader->files->paths.list.items[keyword->file], name));
    path = path ? path : job_find(job, name);
    path = path ? path : job_find(job, job_format(job, "shaders/%s", name));
    if (!path)
        return shader_fail(shader, keyword, job_format(job, "the include \"%s\" %s", name, job_not_found(job, name)));
    return shader_add_file(shader, path);
}

static const Token *name_after(Shader *shader, const Token *keyword, const Token *end) {
    if (keyword + 1 < end && keyword[1].type == TOKEN_NAME) return keyword + 1;
    shader_fail(shader, keyword,
                job_format(shader->job, "#%.*s needs a name", (int)keyword->word.length, keyword->word.text));
    return NULL;
}

static bool branch_holds(Shader *shader, const Token *keyword, const Token *end) {
    if (token_is(keyword, "if") || token_is(keyword, "elif")) return condition_holds(shader, keyword, end);
    if (token_is(keyword, "else")) return true;
    const Token *name = name_after(shader, keyword, end);
    return name && (shader_macro(shader, name->word) != NULL) == token_is(keyword, "ifdef");
}

static bool is_live(const Conditionals *stack) {
    return !stack->count || stack->open[stack->count - 1].is_live;
}

static bool branch(Shader *shader, Conditionals *stack, const Token *keyword, const Token *end) {
    if (keyword->word.text[0] == 'i') {
        if (stack->count == SHADER_MAX_NESTING)
            return shader_fail(shader, keyword,
                               job_format(shader->job, "#if may nest only %d deep", SHADER_MAX_NESTING));
        stack->open[stack->count] = (Conditional){.opener = keyword, .is_settled = !is_live(stack)};
        stack->count++;
    } else if (!stack->count) {
        return shader_fail(shader, keyword, "there is no #if for this to belong to");
    } else if (token_is(keyword, "endif")) {
        stack->count--;
        return true;
    }
    Conditional *top = &stack->open[stack->count - 1];
    if (top->has_seen_else) return shader_fail(shader, keyword, "this #if has already had its #else");
    top->has_seen_else = token_is(keyword, "else");
    top->is_live = !top->is_settled && branch_holds(shader, keyword, end);
    top->is_settled |= top->is_live;
    return true;
}

static void obey(Shader *shader, const Token *keyword, const Token *end) {
    const char *text = keyword->word.text;
    int length = (int)(end[-1].word.text + end[-1].word.length - text);
    if (token_is(keyword, "include")) {
        include(shader, keyword, end);
    } else if (token_is(keyword, "define") || token_is(keyword, "undef")) {
        const Token *name = name_after(shader, keyword, end);
        if (name)
            *array_reach(&shader->macros, names_add(&shader->macro_names, name->word)) =
                (Macro){.name = token_is(keyword, "define") ? name : NULL, .end = end};
        copy_tokens(&shader->output, keyword - 1, end);
    } else if (token_is(keyword, "extension")) {
        copy_tokens(&shader->extensions, keyword - 1, end);
    } else if (token_is(keyword, "pragma")) {
        if (keyword + 1 < end && !token_is(keyword + 1, "once")) copy_tokens(&shader->output, keyword - 1, end);
    } else if (token_is(keyword, "version")) {
        if (keyword + 1 == end || !token_is(keyword + 1, "300"))
            shader_fail(shader, keyword, "shaders are GLSL ES 3.00; leave #version out");
    } else if (token_is(keyword, "error")) {
        shader_fail(shader, keyword, job_format(shader->job, "#%.*s", length, text));
    } else if (!token_is(keyword, "line")) {
        const char *name = job_format(shader->job, "%.*s", (int)keyword->word.length, text);
        const char *advice = did_you_mean(shader->job, name, "include define undef if ifdef ifndef elif else endif");
        shader_fail(shader, keyword, job_format(shader->job, "there is no directive #%s%s", name, advice));
    }
}

static bool process(Shader *shader, const Tokens *tokens) {
    Conditionals stack = {};
    for (uint32_t i = 0; i < tokens->count && !error_pending; i++) {
        const Token *token = &tokens->items[i];
        if (!token_starts_directive(token)) {
            if (is_live(&stack)) *array_push(&shader->output) = *token;
            continue;
        }
        const Token *keyword = token + 1, *end = directive_end(token, tokens->items + tokens->count);
        i += (uint32_t)(end - keyword);
        if (keyword < end && words_index("if ifdef ifndef elif else endif", keyword->word) >= 0)
            branch(shader, &stack, keyword, end);
        else if (keyword < end && is_live(&stack))
            obey(shader, keyword, end);
    }
    if (stack.count) shader_fail(shader, stack.open[stack.count - 1].opener, "this #if has no #endif");
    return !error_pending;
}

bool shader_uses(const Shader *shader, uint32_t first, const char *name) {
    for (uint32_t i = first; i < shader->output.count; i++)
        if (token_is(&shader->output.items[i], name)) return true;
    return false;
}

void shader_free(Shader *shader) {
    array_free(&shader->output);
    array_free(&shader->extensions);
    array_free(&shader->macros);
    array_free(&shader->included);
    names_free(&shader->macro_names);
}

void shader_files_free(ShaderFiles *files) {
    array_each(file, &files->list) array_free(&file->tokens);
    array_free(&files->list);
    names_free(&files->paths);
}
