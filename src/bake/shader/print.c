// Tokens back to text, with #line directives that keep the browser's line numbers true to the author's files.
#include "bake/graph/job.h"
#include "bake/shader/shader.h"

// Up to this many line feeds are shorter than a #line.
#define MOST_BLANK_LINES 8

typedef struct {
    const Shader *shader;
    Blob text;
    uint32_t file, line; // as the browser will count
    const Token *last;   // on this line; NULL at its start
} Printer;

static void end_line(Printer *printer) {
    blob_append(&printer->text, "\n", 1);
    printer->line++;
    printer->last = NULL;
}

static void move_to(Printer *printer, const Token *token) {
    if (token->in_directive && !token->starts_line) return;
    if (printer->last && (printer->last->in_directive || token->in_directive)) end_line(printer);
    bool same_file = token->file == printer->file;
    if (same_file && !printer->shader->job->debug && printer->shader->files->list.items[token->file].is_engine) return;
    if (same_file && token->line >= printer->line && token->line - printer->line <= MOST_BLANK_LINES) {
        while (printer->line < token->line) end_line(printer);
        return;
    }
    if (printer->last) end_line(printer);
    blob_format(&printer->text, "#line %u %u\n", token->line, token->file);
    printer->file = token->file;
    printer->line = token->line;
}

static bool would_merge(const Token *left, const Token *right) {
    if (left->type != TOKEN_SYMBOL && right->type != TOKEN_SYMBOL) return true;
    char a = left->word.text[left->word.length - 1], b = right->word.text[0];
    if (left->type == TOKEN_NUMBER || right->type == TOKEN_NUMBER)
        return a == '.' && left->type == TOKEN_SYMBOL ? true : b == '.' && right->type == TOKEN_SYMBOL;
    return (a == b && strchr("+-<>&|^/=#", a)) || (b == '=' && strchr("+-*/%<>&|^!", a)) || (a == '/' && b == '*');
}

static void print_token(Printer *printer, const Token *token) {
    bool is_debug = printer->shader->job->debug;
    move_to(printer, token);
    if (!printer->last && is_debug) blob_format(&printer->text, "%*s", (int)MIN(token->column, 120), "");
    // In a directive a space may matter: "#define A (x)" takes no argument.
    bool keeps_space = (is_debug || token->in_directive) && token->after_space;
    if (printer->last && (keeps_space || would_merge(printer->last, token))) blob_append(&printer->text, " ", 1);
    blob_append(&printer->text, token->word.text, token->word.length);
    printer->last = token;
    for (size_t i = 0; i < token->word.length; i++) printer->line += token->word.text[i] == '\n';
}

const char *shader_finish(Shader *shader) {
    if (!shader->job->debug) {
        uint32_t kept = 0;
        array_each(token, &shader->output) {
            if (token->type != TOKEN_COMMENT) shader->output.items[kept++] = *token;
        }
        shader->output.count = kept;
        shader_drop_unused(shader);
    }
    Printer printer = {.shader = shader, .line = 2};
    blob_format(&printer.text, "#version 300 es\n");
    array_each(token, &shader->extensions) print_token(&printer, token);
    array_each(token, &shader->output) print_token(&printer, token);
    end_line(&printer);
    return job_keep(shader->job, printer.text.items);
}
