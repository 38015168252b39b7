#include "core/format.h"
#include "support/stage.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void assert_as_printf(size_t size, const char *format, ...) {
    char ours[128], theirs[128];
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    format_briefly(ours, size, format, arguments);
    (void)vsnprintf(theirs, size, format, again);
    va_end(again);
    va_end(arguments);
    assert_string_equal(ours, theirs);
}

static void texts_and_integers(void **) {
    for (size_t size = 1; size < 64; size++)
        assert_as_printf(size, "%s: %.*s, %d %d %d %u", "name", 3, "abcdef", 0, -7, INT32_MIN, UINT32_MAX);
}

static void numbers(void **) {
    const double edges[] = {0,   -0.0,     1,          0.1f,   100,   1e-4,      1e-5, 1e5,
                            1e6, 999999.6, 0.99999999, 1e-45f, 3e38f, -INFINITY, NAN};
    for (size_t i = 0; i < sizeof edges / sizeof *edges; i++) assert_as_printf(128, "%g", edges[i]);
    for (uint32_t i = 0, bits = 1; i < 20000; i++) {
        float number;
        bits = bits * 1664525 + 1013904223;
        memcpy(&number, &bits, sizeof number);
        assert_as_printf(128, "%g", number);
    }
}

static const char *briefly(const char *format, ...) {
    static char text[32];
    va_list arguments;
    va_start(arguments, format);
    format_briefly(text, sizeof text, format, arguments);
    va_end(arguments);
    return text;
}

static void other_conversions_read_no_arguments(void **) {
    assert_string_equal(briefly("%d of %zu in %s", 3), "3 of %zu in %s");
    assert_string_equal(briefly("100%"), "100%");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(texts_and_integers), cmocka_unit_test(numbers),
                                       cmocka_unit_test(other_conversions_read_no_arguments)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
