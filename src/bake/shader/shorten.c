// Gives the engine's own names a capital letter or two in their place.
#include "bake/shader/shader.h"

#define PREFIX "kiln_"

typedef struct {
    Names taken;  // every name in the texts
    Names fixed;  // those that the renderer asks for
    Names longer; // those that have been given a short one
    ARRAY(uint32_t) short_numbers;
    uint32_t next_number;
} Renaming;

// A to Z, then AA and so on.
static Word short_name(uint32_t number, char room[static 8]) {
    size_t length = 0;
    for (number++; number; number = (number - 1) / 26) room[length++] = (char)('A' + (number - 1) % 26);
    return (Word){room, length};
}

static void note_names(Renaming *renaming, const Tokens *tokens) {
    bool in_uniform = false;
    array_each(token, tokens) {
        in_uniform = token_is(token, "uniform") || (in_uniform && !token_is(token, ";") && !token_is(token, "{"));
        if (token->type != TOKEN_NAME) continue;
        names_add(&renaming->taken, token->word);
        if (in_uniform) names_add(&renaming->fixed, token->word);
    }
}

static Word new_name(Renaming *renaming, Word name, char room[static 8]) {
    if (strncmp(name.text, PREFIX, strlen(PREFIX)) != 0 || names_find(&renaming->fixed, name) >= 0) return name;
    uint32_t index = names_add(&renaming->longer, name);
    if (index == renaming->short_numbers.count) {
        while (names_find(&renaming->taken, short_name(renaming->next_number, room)) >= 0) renaming->next_number++;
        *array_push(&renaming->short_numbers) = renaming->next_number++;
    }
    return short_name(renaming->short_numbers.items[index], room);
}

static void rewrite(Renaming *renaming, char *text, const Tokens *tokens) {
    const char *from = text, *end = text + strlen(text);
    array_each(token, tokens) {
        char room[8];
        Word name = new_name(renaming, token->word, room);
        while (from < token->word.text) *text++ = *from++;
        memmove(text, name.text, name.length);
        text += name.length;
        from += token->word.length;
    }
    while (text < end) *text++ = (char)(from < end ? *from++ : 0);
}

void shader_shorten_names(char *const *texts, uint32_t count) {
    Renaming renaming = {};
    Tokens tokens = {};
    names_add(&renaming.fixed, word_of("kiln_draw"));
    for (uint32_t i = 0; i < count * 2; i++) {
        tokens.count = 0;
        tokens_read(texts[i % count], 0, &tokens);
        if (i < count)
            note_names(&renaming, &tokens);
        else
            rewrite(&renaming, texts[i - count], &tokens);
    }
    array_free(&tokens);
    array_free(&renaming.short_numbers);
    names_free(&renaming.taken);
    names_free(&renaming.fixed);
    names_free(&renaming.longer);
}
