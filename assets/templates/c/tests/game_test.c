#include "../game.h"

#include <kiln_test.h>

KILN_TEST(rolling_into_a_gem_collects_it, 60) {
    if (step == 1) {
        KILN_EXPECT(game.gems_left == 8);
        kiln_input_inject("move_x", 1, 1);
    }
    if (step == 60) KILN_EXPECT(game.gems_left == 7);
}
