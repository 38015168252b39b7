#include "bake/model/assimp/reader.h"

#include <string.h>

#define SPACES " \t"

// Up to a comment, and for a vertex no further than its position and colour.
static size_t kept_length(const char *line, size_t length) {
    size_t keyword = strcspn(line, SPACES "\n");
    if (keyword > 2 || (line[0] != 'v' && line[0] != 'f')) return length;
    size_t end = keyword;
    for (int words = 0; line[0] == 'f' || words < 6; words++) {
        size_t start = end + strspn(line + end, SPACES), size = strcspn(line + start, SPACES "#\n");
        if (!size) break;
        end = start + size;
    }
    return end;
}

// Assimp silently skips an indented line, and a vertex with more numbers than it expects.
char *prepare_obj(Job *job, const char *text) {
    char *plain = job_alloc(job, strlen(text) + 2), *out = plain;
    for (bool continued = false; *text;) {
        if (!continued) text += strspn(text, SPACES);
        size_t length = strcspn(text, "\n");
        bool continues = length && text[length - 1] == '\\';
        size_t kept = continued || continues ? length : kept_length(text, length);
        memcpy(out, text, kept);
        out += kept;
        *out++ = '\n';
        text += length + (text[length] == '\n');
        continued = continues;
    }
    return plain;
}
