// The expressions of #if and #elif: macros are expanded, then the rest is worked out as in C.
#include "bake/shader/shader.h"

#include <stdlib.h>

#define MAX_EXPANSION_STEPS 65536
#define MAX_ARGUMENTS 32

typedef struct {
    Shader *shader;
    const Token *keyword;
    uint32_t steps, depth;
    const Token *at, *end; // while evaluating
} Condition;

static bool reject(Condition *condition, const char *cause) {
    return shader_fail(condition->shader, condition->keyword, cause);
}

static bool descend(Condition *condition) {
    return ++condition->depth <= SHADER_MAX_NESTING * 2 || reject(condition, "this condition nests too deeply");
}

static void put(Condition *condition, Tokens *out, Token token) {
    *array_push(out) = token;
    if (++condition->steps > MAX_EXPANSION_STEPS) reject(condition, "this condition's macros expand too far");
}

static void expand(Condition *condition, const Token *token, const Token *end, Tokens *out);

// `open` is the bracket before the arguments. Argument i runs from after marks[i] to marks[i + 1].
static uint32_t split_arguments(Condition *condition, const Token *open, const Token *end, const Token **marks) {
    uint32_t count = 0, depth = 0;
    marks[0] = open;
    for (const Token *token = open; token < end && count < MAX_ARGUMENTS; token++) {
        depth += token_is(token, "(");
        if (depth == 1 && (token_is(token, ",") || token_is(token, ")"))) marks[++count] = token;
        if (token_is(token, ")") && !--depth) return count;
    }
    return reject(condition, "a macro's arguments do not end");
}

// Returns the last token of the call.
static const Token *expand_call(Condition *condition, Macro *macro, const Token *open, const Token *end, Tokens *out) {
    const Token *parameters[MAX_ARGUMENTS + 1], *arguments[MAX_ARGUMENTS + 1];
    uint32_t count = split_arguments(condition, macro->name + 1, macro->end, parameters);
    if (count != split_arguments(condition, open, end, arguments))
        reject(condition, "a macro is given the wrong number of arguments");
    if (error_pending) return end - 1;
    Tokens body = {};
    for (const Token *token = parameters[count] + 1; token < macro->end && !error_pending; token++) {
        uint32_t i = 0;
        while (i < count && !(token->type == TOKEN_NAME && words_equal(token->word, parameters[i][1].word))) i++;
        if (i < count)
            expand(condition, arguments[i] + 1, arguments[i + 1], &body);
        else
            put(condition, &body, *token);
    }
    macro->is_expanding = true;
    if (body.count) expand(condition, body.items, body.items + body.count, out);
    macro->is_expanding = false;
    array_free(&body);
    return arguments[count];
}

// Returns the last token of `defined NAME` or `defined(NAME)`.
static const Token *expand_defined(Condition *condition, const Token *token, const Token *end, Tokens *out) {
    bool has_brackets = token + 1 < end && token_is(token + 1, "(");
    if (end - token < (has_brackets ? 4 : 2) || token[1 + has_brackets].type != TOKEN_NAME ||
        (has_brackets && !token_is(token + 3, ")"))) {
        reject(condition, "`defined` needs a name");
        return token;
    }
    bool is_defined = shader_macro(condition->shader, token[1 + has_brackets].word);
    put(condition, out, (Token){.word = word_of(is_defined ? "1" : "0"), .type = TOKEN_NUMBER});
    return token + (has_brackets ? 3 : 1);
}

static void expand(Condition *condition, const Token *token, const Token *end, Tokens *out) {
    for (descend(condition); token < end && !error_pending; token++) {
        Macro *macro = token->type == TOKEN_NAME ? shader_macro(condition->shader, token->word) : NULL;
        bool takes_arguments =
            macro && macro->name + 1 < macro->end && token_is(macro->name + 1, "(") && !macro->name[1].after_space;
        if (token_is(token, "defined")) {
            token = expand_defined(condition, token, end, out);
        } else if (!macro || macro->is_expanding ||
                   (takes_arguments && (token + 1 == end || !token_is(token + 1, "(")))) {
            put(condition, out, *token);
        } else if (++condition->steps > MAX_EXPANSION_STEPS) {
            put(condition, out, *token);
        } else if (takes_arguments) {
            token = expand_call(condition, macro, token + 1, end, out);
        } else {
            macro->is_expanding = true;
            expand(condition, macro->name + 1, macro->end, out);
            macro->is_expanding = false;
        }
    }
    condition->depth--;
}

static bool accept(Condition *condition, const char *symbol) {
    bool is_next = condition->at < condition->end && token_is(condition->at, symbol);
    condition->at += is_next;
    return is_next;
}

static int32_t read_number(Condition *condition, Word word) {
    char *rest;
    unsigned long long value = strtoull(word.text, &rest, 0);
    rest += *rest == 'u' || *rest == 'U';
    if (rest != word.text + word.length) reject(condition, "a condition may use only whole numbers");
    return (int32_t)(uint32_t)value;
}

// Sums wrap round at 32 bits. `is_used` is false where && or || has made the value moot.
static int32_t evaluate(Condition *condition, int lowest_level, bool is_used);

static int32_t operand(Condition *condition, bool is_used) {
    int32_t value = 0;
    if (!descend(condition) || condition->at == condition->end) {
        reject(condition, "this condition is incomplete");
    } else if (accept(condition, "(")) {
        value = evaluate(condition, 0, is_used);
        if (!accept(condition, ")")) reject(condition, "this condition lacks a )");
    } else if (condition->at->type == TOKEN_SYMBOL) {
        int index = words_index("+ - ~ !", condition->at++->word);
        value = index >= 0 ? operand(condition, is_used) : reject(condition, "this condition lacks a value");
        value = index == 1 ? (int32_t)(0 - (uint32_t)value) : index == 2 ? ~value : index == 3 ? !value : value;
    } else {
        const Token *token = condition->at++;
        value = token->type == TOKEN_NUMBER ? read_number(condition, token->word) : 0;
    }
    condition->depth--;
    return value;
}

static int operator_level(const Token *token) {
    static const char *const levels[] = {"||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};
    for (size_t level = 0; level < COUNT_OF(levels); level++)
        if (words_index(levels[level], token->word) >= 0) return (int)level;
    return -1;
}

static int64_t apply(const Token *sign, int64_t a, int64_t b) {
    bool is_double = sign->word.length == 2, or_equal = is_double && sign->word.text[1] == '=';
    switch (sign->word.text[0]) {
    case '|': return is_double ? a || b : a | b;
    case '&': return is_double ? a && b : a & b;
    case '^': return a ^ b;
    case '=': return a == b;
    case '!': return a != b;
    case '<': return or_equal ? a <= b : is_double ? a * ((int64_t)1 << (b & 31)) : a < b;
    case '>': return or_equal ? a >= b : is_double ? a >> (b & 31) : a > b;
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '/': return b ? a / b : 0;
    default: return b ? a % b : 0;
    }
}

static int32_t evaluate(Condition *condition, int lowest_level, bool is_used) {
    int32_t value = operand(condition, is_used);
    while (!error_pending && condition->at < condition->end && operator_level(condition->at) >= lowest_level) {
        const Token *sign = condition->at++;
        bool is_settled = token_is(sign, value ? "||" : "&&");
        int32_t right = evaluate(condition, operator_level(sign) + 1, is_used && !is_settled);
        if (!right && is_used && (token_is(sign, "/") || token_is(sign, "%")))
            reject(condition, "this condition divides by zero");
        value = (int32_t)(uint32_t)apply(sign, value, right);
    }
    return value;
}

bool condition_holds(Shader *shader, const Token *keyword, const Token *end) {
    Condition condition = {.shader = shader, .keyword = keyword};
    Tokens expanded = {};
    array_reserve(&expanded, 1);
    expand(&condition, keyword + 1, end, &expanded);
    condition.at = expanded.items;
    condition.end = expanded.items + expanded.count;
    bool holds = !error_pending && evaluate(&condition, 0, true);
    if (condition.at < condition.end) reject(&condition, "this condition lacks an operator");
    array_free(&expanded);
    return holds && !error_pending;
}
