#include "bake/words.h"

#include "bake/builder.h"

#include <ctype.h>

#define LONGEST_COMPARED 127

int words_index(const char *list, Word word) {
    int index = 0;
    for (Word each = word_first(list); each.length; each = word_next(each), index++)
        if (words_equal(each, word)) return index;
    return -1;
}

static bool same_letter(char a, char b) {
    return tolower((uint8_t)a) == tolower((uint8_t)b);
}

size_t word_distance(Word a, Word b) {
    if (a.length > LONGEST_COMPARED || b.length > LONGEST_COMPARED) return SIZE_MAX;
    uint8_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            int best = (int)(i + j);
            if (i && j)
                best = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1,
                           cost[i - 1][j - 1] + !same_letter(a.text[i - 1], b.text[j - 1]));
            if (i > 1 && j > 1 && same_letter(a.text[i - 1], b.text[j - 2]) &&
                same_letter(a.text[i - 2], b.text[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a.length][b.length];
}

bool word_is_slip(Word typed, size_t distance) {
    return distance <= MIN(3, (typed.length + 2) / 3);
}

const char *did_you_mean(Job *job, const char *word, const char *choices) {
    Word best = {};
    size_t least = SIZE_MAX;
    for (Word choice = word_first(choices); choice.length; choice = word_next(choice)) {
        size_t distance = word_distance(word_of(word), choice);
        if (distance < least) {
            least = distance;
            best = choice;
        }
    }
    return word_is_slip(word_of(word), least) ? job_format(job, "; did you mean \"%.*s\"?", (int)best.length, best.text)
                                              : "";
}
