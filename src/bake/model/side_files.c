#include "bake/model/model.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static char *without_percent_codes(Job *job, const char *text) {
    char *plain = job_format(job, "%s", text), *out = plain;
    for (; *text; text++) {
        if (*text == '%' && isxdigit((uint8_t)text[1]) && isxdigit((uint8_t)text[2])) {
            *out++ = (char)strtol((char[]){text[1], text[2], 0}, NULL, 16);
            text += 2;
        } else {
            *out++ = *text;
        }
    }
    *out = 0;
    return plain;
}

// Tries the path, then ever shorter ends of it, beside the model; then its last part anywhere near.
static const char *find_path(Job *job, char *path) {
    for (char *c = path; *c; c++)
        if (*c == '\\') *c = '/';
    const char *end = path, *found = NULL;
    for (const char *next = path; next && !found; next = strchr(end, '/')) {
        end = next + strspn(next, "/");
        found = *end ? job_find(job, job_path_beside(job, job->path, end)) : NULL;
    }
    if (found || !*end) return found;
    const char *slash = strrchr(job->path, '/');
    found = job_search(job, job_format(job, "%.*s", slash ? (int)(slash - job->path) : 0, job->path), end);
    return found || !slash ? found : job_search(job, "", end);
}

const char *model_side_file(Job *job, const char *written) {
    written += strspn(written, " \t\"");
    size_t length = strlen(written);
    while (length && strchr(" \t\r\"", written[length - 1])) length--;
    char *path = job_format(job, "%.*s", (int)length, written), *plain = without_percent_codes(job, path);
    bool has_codes = strcmp(path, plain) != 0;
    const char *found = find_path(job, path);
    return found || !has_codes ? found : find_path(job, plain);
}

void placeholder_image(SceneImage *image) {
    enum { SIDE = 64, SQUARE = 8, HEADER = 18 };
    // An uncompressed 24-bit TGA of magenta and black squares.
    static uint8_t file[HEADER + SIDE * SIDE * 3] = {[2] = 2, [12] = SIDE, [14] = SIDE, [16] = 24};
    for (int i = 0; i < SIDE * SIDE; i++)
        file[HEADER + i * 3] = file[HEADER + i * 3 + 2] = (i % SIDE / SQUARE + i / SIDE / SQUARE) % 2 ? 255 : 0;
    image->is_file = false;
    image->bytes = file;
    image->size = sizeof file;
}
