#include "script/printf.h"
#include "support/stage.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static uint64_t random_bits(void) {
    static uint64_t state = 1;
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

static void assert_as_printf(size_t size, const char *format, ...) {
    char ours[512], theirs[512];
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    int our_length = script_vsnprintf(ours, size, format, arguments);
    int their_length = vsnprintf(theirs, size, format, again);
    va_end(again);
    va_end(arguments);
    if (strcmp(ours, theirs) != 0) fail_msg("%s gives \"%s\", not \"%s\"", format, ours, theirs);
    assert_int_equal(our_length, their_length);
}

// With any flags, width and precision.
static const char *random_format(const char *modifier, char letter) {
    static char format[32];
    char *at = format;
    *at++ = '%';
    for (const char *flag = "-+ #0"; *flag; flag++)
        if (random_bits() % 4 == 0) *at++ = *flag;
    if (random_bits() % 2) at += sprintf(at, "%d", (int)(random_bits() % 30) + 1);
    if (random_bits() % 4) at += sprintf(at, ".%d", (int)(random_bits() % (random_bits() % 8 ? 18 : 100)));
    (void)sprintf(at, "%s%c", modifier, letter);
    return format;
}

static void texts(void **) {
    for (size_t size = 1; size < 80; size++)
        assert_as_printf(size, "%s|%5s|%-5s|%.*s|%3c|100%%|%d %u %zu %ld|%p|\\%03d", "name", "ab", "cd", 3, "abcdef",
                         'x', INT32_MIN, UINT32_MAX, sizeof size, -7L, (void *)&size, 9);
}

static void integers(void **) {
    const long long edges[] = {0, 1, -1, 8, INT64_MIN, INT64_MAX};
    for (int i = 0; i < 20000; i++) {
        long long number = i % 2 ? edges[random_bits() % 6] : (long long)random_bits() >> random_bits() % 64;
        assert_as_printf(512, random_format("ll", "diuoxX"[random_bits() % 6]), number);
    }
}

static double random_double(void) {
    const double edges[] = {0,         -0.0, 0.5,  1.5,        2.5,     9.5,     0.1,          1e-4,
                            1e-5,      1e15, 1e23, 0.99999999, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, DBL_MIN - DBL_TRUE_MIN,
                            -INFINITY, NAN};
    uint64_t bits = random_bits(), kind = random_bits() % 4;
    double any;
    memcpy(&any, &bits, sizeof any);
    // Short binary fractions are the ties.
    return kind == 0   ? edges[bits % (sizeof edges / sizeof *edges)]
           : kind == 1 ? ldexp((double)(bits % 2000), -(int)(bits >> 60))
           : kind == 2 ? (double)(bits % 100000) / 1000
                       : any;
}

static void floats(void **) {
    for (int i = 0; i < 50000; i++) {
        double number = random_double();
        // C libraries differ in the first hexadecimal digit of a subnormal number.
        char letter = "eEfgGaA"[random_bits() % (fpclassify(number) == FP_SUBNORMAL ? 5 : 7)];
        const char *format = random_format("", letter);
        // glibc loses the zeros of %#g when rounding makes a number scientific.
        if (strchr(format, '#') && strchr("gG", letter) && fabs(number) >= 9) continue;
        assert_as_printf(512, format, number);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(texts), cmocka_unit_test(integers), cmocka_unit_test(floats)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
