#include "support/stage.h"

#include "core/trig.h"

#include <math.h>

static void check(double actual, double expected) {
    assert_true(fabs(actual - expected) <= 2 * fabs(nextafter(expected, INFINITY) - expected));
}

static void sine_and_cosine_match_the_c_library(void **) {
    for (int i = 0; i < 200000; i++) {
        double angle = (kiln_random(-1, 1) + kiln_random(0, 1e-7f)) * pow(10, i % 9 - 2.01);
        // Next to a zero is where a careless reduction shows.
        angle = i % 5 ? angle : rint(angle / M_PI_2) * M_PI_2;
        check(sine_turned(angle, 0), sin(angle));
        check(sine_turned(angle, 1), cos(angle));
        double rough = (float)angle;
        assert_true(fabs(sine_turned_float((float)rough, 0) - sin(rough)) <=
                    fabs(sin(rough)) * 1.2e-7 + fabs(rough) * 2e-16);
        assert_true(fabs(sine_turned_float((float)rough, 1) - cos(rough)) <=
                    fabs(cos(rough)) * 1.2e-7 + fabs(rough) * 2e-16);
    }
    assert_true(sine_turned(0, 0) == 0 && sine_turned(0, 1) == 1 && sine_turned(M_PI_2, 0) == 1);
    assert_true(fabs(sine_turned_float(1e9f, 1) - cos(1e9)) < 1e-6 && isnan(sine_turned_float(INFINITY, 0)));
    assert_true(signbit(sine_turned(-0.0, 0)));
    assert_true(isnan(sine_turned(INFINITY, 0)) && isnan(sine_turned(NAN, 1)));
    assert_true(fabs(sine_turned(1e9, 0) - sin(1e9)) < 1e-7 && fabs(sine_turned(1e300, 1)) <= 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sine_and_cosine_match_the_c_library)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
