// Tests of a C game, for `kiln test`. Each runs in a fresh game.
#pragma once

#include <kiln.h>

// Starts a test whose body runs after each of the game's first `steps` updates, with `step` counting from 1.
#define KILN_TEST(name, steps)                                                                                         \
    static void name(uint32_t step);                                                                                   \
    __attribute__((constructor)) static void add_##name(void) {                                                        \
        kiln_test_add(__FILE__, #name, steps, name);                                                                   \
    }                                                                                                                  \
    static void name([[maybe_unused]] uint32_t step)

// Fails the test, at the end of this step, unless the condition holds.
#define KILN_EXPECT(condition) ((condition) ? (void)0 : kiln_test_fail(__FILE__, __LINE__, #condition))

// Compares the picture at the end of this step with tests/screenshots/NAME.png. `tolerance` is the share of pixels
// that may differ.
KILN_API void kiln_test_screenshot(const char *name, float tolerance);

// For the macros.
KILN_API void kiln_test_add(const char *file, const char *name, uint32_t steps, void (*body)(uint32_t step));
KILN_API void kiln_test_fail(const char *file, int line, const char *condition);
