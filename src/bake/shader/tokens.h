// GLSL as tokens that remember where they came from.
#pragma once

#include "bake/words.h"
#include "core/array.h"

typedef enum { TOKEN_NAME, TOKEN_NUMBER, TOKEN_SYMBOL, TOKEN_COMMENT } TokenType;

typedef struct {
    Word word;
    TokenType type;
    uint32_t file, line, column;
    bool starts_line;
    bool after_space;
    bool in_directive;
} Token;

typedef ARRAY(Token) Tokens;

// Comments inside a directive are left out. Returns 0, or the line of a comment that never ends.
uint32_t tokens_read(const char *text, uint32_t file, Tokens *tokens);

static inline bool token_is(const Token *token, const char *text) {
    return word_is(token->word, text);
}

static inline bool token_starts_directive(const Token *token) {
    return token->in_directive && token->starts_line;
}

// The token after the last one of the directive that starts at `hash`.
const Token *directive_end(const Token *hash, const Token *end);
