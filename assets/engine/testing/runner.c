// Stands between the engine and a C game under test, whose kiln_on_message the compiler has renamed.
#undef kiln_on_message

#include "kiln_test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHANNEL "kiln.test"

// From src/world/world.h and src/core/error.h.
extern void (*world_after_updates)(void);
extern bool error_pending;
__attribute__((weak)) void kiln_tested_on_message(const char *name, kiln_json value);

typedef struct Test {
    const char *file, *name;
    uint32_t steps;
    void (*body)(uint32_t step);
    struct Test *next;
} Test;

typedef struct {
    char text[400];
} Escaped;

static Test *first, **last = &first, *running;
static char answer[1024];

#define ANSWER(...) ((void)snprintf(answer, sizeof answer, __VA_ARGS__), kiln_send(CHANNEL, answer))

static Escaped escape(const char *text) {
    Escaped escaped = {};
    for (size_t at = 0; *text && at + 2 < sizeof escaped.text; text++) {
        if (*text == '"' || *text == '\\') escaped.text[at++] = '\\';
        escaped.text[at++] = (char)((unsigned char)*text < ' ' ? ' ' : *text);
    }
    return escaped;
}

static Escaped escape_file(const char *path) {
    return escape(strncmp(path, "./", 2) == 0 ? path + 2 : path);
}

void kiln_test_add(const char *file, const char *name, uint32_t steps, void (*body)(uint32_t step)) {
    *last = malloc(sizeof **last);
    if (!*last) abort();
    **last = (Test){file, name, steps, body, NULL};
    last = &(*last)->next;
}

void kiln_test_fail(const char *file, int line, const char *condition) {
    Escaped where = escape_file(file), what = escape(condition);
    if (running) ANSWER("{\"done\":true,\"failure\":\"%s:%d: expected %s\"}", where.text, line, what.text);
    running = NULL;
}

void kiln_test_screenshot(const char *name, float tolerance) {
    Escaped escaped = escape(name);
    ANSWER("{\"screenshot\":\"%s\",\"tolerance\":%f,\"step\":%u}", escaped.text, tolerance, kiln_steps());
}

static void after_updates(void) {
    if (running) running->body(kiln_steps());
    // An error stops the game, which fails the test.
    if (!running || kiln_steps() < running->steps || error_pending) return;
    ANSWER("{\"done\":true}");
    running = NULL;
}

void kiln_on_message(const char *name, kiln_json value) {
    if (strcmp(name, CHANNEL) != 0) {
        if (kiln_tested_on_message) kiln_tested_on_message(name, value);
        return;
    }
    world_after_updates = after_updates;
    uint32_t wanted = (uint32_t)kiln_message_number(), number = 1;
    for (Test *test = first; test; test = test->next, number++) {
        Escaped file = escape_file(test->file);
        if (number == wanted) running = test;
        if (!wanted) ANSWER("{\"file\":\"%s\",\"name\":\"%s\"}", file.text, test->name);
    }
    if (!wanted) ANSWER("{\"done\":true}");
}
