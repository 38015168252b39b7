// The simulation as a whole: its clock, its fixed step, and the Frame that shows it.
#pragma once

#include <stdint.h>

void world_start(uint32_t seed);
// One step, whose result the next Frame shows exactly.
void world_step(void);
// Runs the steps that have come due, and sets the moment between steps that the next Frame shows.
void world_advance(double elapsed_seconds);
// Writes and hands over a Frame.
void world_submit(void);
void world_assets_changed(void);
uint64_t world_hash(void);
// Where `kiln test` runs a test's code: in each step, after the game's update and its scene's.
extern void (*world_after_updates)(void);
