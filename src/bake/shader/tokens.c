#include "bake/shader/tokens.h"

#include <ctype.h>

#define LONG_SYMBOLS "<<= >>= ++ -- << >> <= >= == != && || ^^ += -= *= /= %= &= |= ^= ##"

static bool is_name_letter(char letter) {
    return isalnum((uint8_t)letter) || letter == '_';
}

static size_t number_length(const char *text) {
    bool is_hex = text[0] == '0' && tolower((uint8_t)text[1]) == 'x';
    size_t length = 1;
    while (is_name_letter(text[length]) || text[length] == '.' ||
           (!is_hex && (text[length] == '+' || text[length] == '-') && tolower((uint8_t)text[length - 1]) == 'e'))
        length++;
    return length;
}

static size_t line_comment_length(const char *text) {
    size_t length = 0;
    while (text[length] && (text[length] != '\n' || text[length - 1] == '\\')) length++;
    return length;
}

// A comment that never ends has the length 0.
static size_t measure(const char *text, TokenType *type) {
    size_t length = 0;
    if (text[0] == '/' && (text[1] == '/' || text[1] == '*')) {
        *type = TOKEN_COMMENT;
        if (text[1] == '/') return line_comment_length(text);
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end + 2 - text) : 0;
    }
    if (isdigit((uint8_t)text[0]) || (text[0] == '.' && isdigit((uint8_t)text[1]))) {
        *type = TOKEN_NUMBER;
        return number_length(text);
    }
    while (is_name_letter(text[length])) length++;
    *type = length ? TOKEN_NAME : TOKEN_SYMBOL;
    if (length) return length;
    if (text[0] == '"') {
        length = 1 + strcspn(text + 1, "\"\n");
        return length + (text[length] == '"');
    }
    for (Word symbol = word_first(LONG_SYMBOLS); symbol.length; symbol = word_next(symbol))
        if (strncmp(text, symbol.text, symbol.length) == 0) return symbol.length;
    return 1;
}

uint32_t tokens_read(const char *text, uint32_t file, Tokens *tokens) {
    Token next = {.file = file, .line = 1, .starts_line = true};
    const char *line_start = text;
    while (*text) {
        bool is_continuation = text[0] == '\\' && text[1] == '\n';
        size_t length = 1 + is_continuation;
        if (*text == '\n') {
            next.starts_line = true;
            next.in_directive = false;
        }
        if (is_continuation || isspace((uint8_t)*text)) {
            next.after_space = true;
        } else {
            length = measure(text, &next.type);
            if (!length) return next.line;
            next.word = (Word){text, length};
            next.column = (uint32_t)(text - line_start);
            next.in_directive |= next.starts_line && *text == '#';
            if (next.type != TOKEN_COMMENT || !next.in_directive) *array_push(tokens) = next;
            next.after_space = next.type == TOKEN_COMMENT;
            next.starts_line &= next.type == TOKEN_COMMENT;
        }
        for (; length--; text++) {
            next.line += *text == '\n';
            line_start = *text == '\n' ? text + 1 : line_start;
        }
    }
    return 0;
}

const Token *directive_end(const Token *hash, const Token *end) {
    const Token *token = hash + 1;
    while (token < end && token->in_directive && !token->starts_line) token++;
    return token;
}
