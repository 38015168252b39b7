#include "bake/graph/glob.h"

#include <ctype.h>
#include <strings.h>

#define MAX_BRACES 4

bool glob_matches(const char *pattern, const char *path) {
    // here[i]: whether the pattern from i on matches the path from the current letter on. Both run backwards.
    bool rows[2][GLOB_MAX_LENGTH + 4] = {};
    size_t length = strlen(pattern);
    if (length > GLOB_MAX_LENGTH) return false;
    for (size_t at = strlen(path) + 1; at--;) {
        bool *here = rows[at % 2], *after = rows[(at + 1) % 2];
        char letter = path[at];
        here[length] = !letter;
        for (size_t i = length; i--;) {
            if (pattern[i] == '*' && pattern[i + 1] == '*' && pattern[i + 2] == '/')
                here[i] = ((!at || path[at - 1] == '/') && here[i + 3]) || (letter && after[i]);
            else if (pattern[i] == '*' && pattern[i + 1] == '*')
                here[i] = here[i + 2] || (letter && after[i]);
            else if (pattern[i] == '*')
                here[i] = here[i + 1] || (letter && letter != '/' && after[i]);
            else if (pattern[i] == '?')
                here[i] = letter && letter != '/' && after[i + 1];
            else
                here[i] = tolower((uint8_t)pattern[i]) == tolower((uint8_t)letter) && after[i + 1];
        }
    }
    return rows[0][0];
}

static uint32_t mention_matches(Job *job, const char *pattern) {
    size_t fixed = strcspn(pattern, "*?"), count = 0;
    while (fixed && pattern[fixed - 1] != '/') fixed--;
    // "notes/*" must not publish whatever lies there: a file of no known kind needs its ending spelt out.
    bool takes_data = pattern[strlen(pattern) - 1] != '*';
    Root root = job->state->engine_only ? ROOT_ENGINE : ROOT_PROJECT;
    for (const char **path = job_list(job, root, job_format(job, "%.*s", (int)fixed, pattern)); *path; path++) {
        if (!glob_matches(pattern, *path) || strcasecmp(*path, MANIFEST_PATH) == 0) continue;
        Source source = source_at(job, *path);
        count++;
        if (source.kind != ASSET_DATA || takes_data) job_mention(job, source);
    }
    return (uint32_t)count;
}

static uint32_t mention_name(Job *job, const char *name) {
    Source source;
    const char *path = job_find(job, name);
    if (path)
        source = source_at(job, path);
    else if (!source_of_any_kind(job, name, &source))
        return mention_matches(job, job_clean_path(job, job_format(job, "./%s/**", name)));
    job_mention(job, source);
    return 1;
}

static uint32_t expand_braces(Job *job, const char *pattern, uint32_t depth) {
    const char *open = strchr(pattern, '{'), *close = open ? strchr(open, '}') : NULL;
    if (!close) return strpbrk(pattern, "*?") ? mention_matches(job, pattern) : mention_name(job, pattern);
    if (depth == MAX_BRACES) return fail("a pattern may have at most %d pairs of braces", MAX_BRACES);
    uint32_t count = 0;
    for (const char *choice = open + 1; choice <= close && !error_pending; choice += strcspn(choice, ",}") + 1) {
        int before = (int)(open - pattern), length = (int)strcspn(choice, ",}");
        count +=
            expand_braces(job, job_format(job, "%.*s%.*s%s", before, pattern, length, choice, close + 1), depth + 1);
    }
    return count;
}

uint32_t glob_mention(Job *job, const char *pattern, const char *what) {
    if (strlen(pattern) > GLOB_MAX_LENGTH) return fail("%s is longer than %d bytes", what, GLOB_MAX_LENGTH);
    uint32_t count = expand_braces(job, job_clean_path(job, pattern), 0);
    if (!count && strpbrk(pattern, "*?"))
        job_warn(job, "%s: no file matches \"%s\"", what, pattern);
    else if (!count)
        fail("%s: \"%s\" %s", what, pattern, job_not_found(job, pattern));
    return count;
}
