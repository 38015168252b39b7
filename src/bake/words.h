// Lists of words with spaces between, as builders give their keys and choices.
#pragma once

#include <string.h>

// Its length is 0 past the last one.
typedef struct {
    const char *text;
    size_t length;
} Word;

static inline Word word_first(const char *list) {
    list += strspn(list, " ");
    return (Word){list, strcspn(list, " ")};
}

static inline Word word_next(Word word) {
    return word_first(word.text + word.length);
}

static inline Word word_of(const char *text) {
    return (Word){text, strlen(text)};
}

static inline bool words_equal(Word a, Word b) {
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

static inline bool word_is(Word word, const char *text) {
    return words_equal(word, word_of(text));
}

// -1 if it is not there.
int words_index(const char *list, Word word);

// The number of letters to add, drop, change or swap, ignoring case. Large for words that are far apart.
size_t word_distance(Word a, Word b);
// Whether that distance looks like a slip of the hand in `typed`.
bool word_is_slip(Word typed, size_t distance);

// For qsort, on a list of strings.
static inline int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}
