#pragma once

#include "support/bakery.h"
#include "support/stage.h"

#include <string.h>

static inline void check_text(const char *text, const char *part, bool is_wanted, int line) {
    if (text && (strstr(text, part) != NULL) == is_wanted) return;
    print_error("line %d: \"%s\" is %s \"%s\"\n", line, part, is_wanted ? "not in" : "in", text ? text : "(nothing)");
    fail();
}

#define assert_has(text, part) check_text(text, part, true, __LINE__)
#define assert_lacks(text, part) check_text(text, part, false, __LINE__)

#define assert_builds(build)                                                                                           \
    do {                                                                                                               \
        const char *error_ = (build);                                                                                  \
        assert_string_equal(error_ ? error_ : "", "");                                                                 \
    } while (0)

#define BAKE_TEST(name) static void name([[maybe_unused]] void **state)
#define bake_test(name) cmocka_unit_test_setup(name, bakery_reset)
