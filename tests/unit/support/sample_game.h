// A game with a small asset of every kind and every feature, for tests that feed the engine at random.
#pragma once

#include "bake/blob.h"
#include "pack/pack.h"

typedef struct {
    const char *path, *text;
} SampleSource;

// The text files that it is baked from. Ends with a NULL path.
extern const SampleSource sample_sources[];
// The names of its assets, and of the clips, nodes and uniforms in them. Ends with NULL.
extern const char *const sample_names[];

// KILN_SEED, or else 1.
uint32_t test_seed(void);
// Bakes, mounts and starts it with that seed, the first time.
void sample_game_start(void);
// Makes the bakery's project its sources.
void sample_game_put_sources(void);
// Steps the world, and takes the frame as far towards the screen as it goes without GL. False if that failed.
bool sample_game_frame(void);
