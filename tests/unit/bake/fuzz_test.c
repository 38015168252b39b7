// A short, seeded run of each fuzz target. The sanitizers are the judges.
#include "bake/check.h"
#include "core/memory.h"
#include "support/fuzz_targets.h"

#define ROUNDS 600

static uint32_t random_below(uint32_t limit) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(state >> 33) % limit;
}

static bool read_mutant(const FuzzTarget *target, const Blob *seed) {
    static const uint8_t telling[] = {0, 1, 0x7F, 0x80, 0xFF, '\n', '#', '(', ')', '"'};
    uint32_t size = random_below(4) ? seed->count : 1 + random_below(seed->count);
    uint8_t *mutant = memcpy(memory_alloc(size), seed->items, size);
    for (uint32_t changes = 1 + random_below(3); changes--;) {
        uint32_t at = random_below(random_below(2) ? size : MIN(size, 160)), how = random_below(3);
        mutant[at] = how == 0   ? telling[random_below(sizeof telling)]
                     : how == 1 ? mutant[random_below(size)]
                                : (uint8_t)random_below(256);
    }
    bool is_accepted = target->read(mutant, size);
    memory_free(mutant);
    return is_accepted;
}

BAKE_TEST(readers_take_their_seeds_and_survive_damage) {
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        Blob seed = {};
        uint32_t tried = 0, accepted = 0;
        for (uint32_t i = 0; target->seed(i, &seed); i++, seed.count = 0) {
            assert_true(target->read(seed.items, seed.count));
            for (int round = 0; round < ROUNDS; round++, tried++) accepted += read_mutant(target, &seed);
        }
        assert_in_range(accepted, 1, tried - 1);
        array_free(&seed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {bake_test(readers_take_their_seeds_and_survive_damage)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
