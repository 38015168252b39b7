#include "settings/save.h"
#include "support/stage.h"

#include <math.h>
#include <string.h>

static void values_come_back_exactly(void **) {
    kiln_save_set_number("best", -0.1);
    kiln_save_set_text("name", "Zoë");
    assert_true(kiln_save_number("best", 0) == -0.1);
    assert_true(kiln_save_number("name", 7) == 7);
    kiln_save_set_text("name", kiln_save_text("name", "") + 1);
    assert_string_equal(kiln_save_text("name", ""), "oë");
    kiln_save_set_text("name", NULL);
    assert_null(kiln_save_text("name", NULL));
}

static void a_full_save_loses_nothing(void **) {
    static char huge[SAVE_BYTES];
    memset(huge, 'x', sizeof huge - 1);
    kiln_save_set_text("name", "kept");
    kiln_save_set_text("name", huge);
    assert_error_has("no room");
    assert_string_equal(kiln_save_text("name", ""), "kept");
}

static void settings_stay_in_range(void **) {
    kiln_settings_set(KILN_SETTING_VOLUME, -3);
    kiln_settings_set(KILN_SETTING_VOLUME, NAN);
    assert_error_has("NaN");
    assert_float_equal(kiln_settings_get(KILN_SETTING_VOLUME), 0, 0);
    kiln_settings_reset();
    assert_float_equal(kiln_settings_get(KILN_SETTING_VOLUME), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_come_back_exactly),
        cmocka_unit_test(a_full_save_loses_nothing),
        cmocka_unit_test(settings_stay_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
