// Finds the engine's declarations that a shader never reaches, so that nobody downloads them.
#include "bake/shader/shader.h"

// A directive, a function, or a declaration up to its semicolon.
typedef struct {
    const Token *first, *end;
    const Token *name;   // NULL if it must stay
    uint32_t next_alike; // the number plus one of another item that declares this name
    bool is_kept;
} Item;

typedef struct {
    ARRAY(Item) items;
    Names names;
    ARRAY(uint32_t) first_item; // for each name, an item's number plus one, until the name is reached
    ARRAY(uint32_t) pending;
} Reach;

static const Token *item_end(const Token *first, const Token *end) {
    if (token_starts_directive(first)) return directive_end(first, end);
    int depth = 0;
    bool is_function = false;
    for (const Token *token = first; token < end; token++) {
        if (token->in_directive) continue;
        if (token_is(token, "{") && !depth++) is_function = token > first && token_is(token - 1, ")");
        if (token_is(token, "}") ? !--depth && is_function : token_is(token, ";") && !depth) return token + 1;
    }
    return end;
}

// The one name that a plain function, global or macro declares. Anything less plain gives NULL.
static const Token *declared_name(const Token *first, const Token *end) {
    if (token_starts_directive(first))
        return end - first > 2 && (token_is(first + 1, "define") || token_is(first + 1, "undef")) ? first + 2 : NULL;
    const Token *after = first;
    while (after < end && after->type == TOKEN_NAME)
        if (words_index("in out precision layout struct invariant", after++->word) >= 0) return NULL;
    if (after - first < 2 || after == end || words_index("( = ; [", after->word) < 0 ||
        (token_is(after, "[") && words_index("const uniform highp mediump lowp", after[-2].word) >= 0))
        return NULL;
    int depth = 0;
    for (const Token *token = after; token < end; token++) {
        depth += (words_index("( {", token->word) >= 0) - (words_index(") }", token->word) >= 0);
        if (token->in_directive || (!depth && token_is(token, ","))) return NULL;
    }
    return after - 1;
}

static void keep(Reach *reach, uint32_t item) {
    reach->items.items[item].is_kept = true;
    *array_push(&reach->pending) = item;
}

static void reach_name(Reach *reach, Word name) {
    int32_t index = names_find(&reach->names, name);
    if (index < 0) return;
    for (uint32_t item = reach->first_item.items[index]; item; item = reach->items.items[item - 1].next_alike)
        keep(reach, item - 1);
    reach->first_item.items[index] = 0;
}

static void split_into_items(const Shader *shader, Reach *reach) {
    const Token *end = shader->output.items + shader->output.count;
    for (const Token *first = shader->output.items; first < end;) {
        Item *item = array_push(&reach->items);
        *item = (Item){.first = first, .end = item_end(first, end)};
        const ShaderFile *files = shader->files->list.items;
        if (files[first->file].is_engine && first->file == item->end[-1].file)
            item->name = declared_name(first, item->end);
        if (item->name) {
            uint32_t *head = array_reach(&reach->first_item, names_add(&reach->names, item->name->word));
            item->next_alike = *head;
            *head = reach->items.count;
        } else {
            keep(reach, reach->items.count - 1);
        }
        first = item->end;
    }
}

void shader_drop_unused(Shader *shader) {
    if (!shader->output.count) return;
    Reach reach = {};
    split_into_items(shader, &reach);
    reach_name(&reach, word_of("main"));
    while (reach.pending.count) {
        const Item *item = &reach.items.items[reach.pending.items[--reach.pending.count]];
        for (const Token *token = item->first; token < item->end; token++)
            if (token->type == TOKEN_NAME) reach_name(&reach, token->word);
    }
    Token *out = shader->output.items;
    array_each(item, &reach.items) {
        for (const Token *token = item->first; item->is_kept && token < item->end; token++) *out++ = *token;
    }
    shader->output.count = (uint32_t)(out - shader->output.items);
    array_free(&reach.items);
    array_free(&reach.first_item);
    array_free(&reach.pending);
    names_free(&reach.names);
}
