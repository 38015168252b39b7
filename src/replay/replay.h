// Recording and replaying, as the page's plugin calls them. The first two must come before the game starts.
#pragma once

#include <stdint.h>

// The bytes are the seed.
uint32_t replay_record(const void *bytes, uint32_t size);
// The bytes are an unzipped replay. When its last step ends, the state hash is posted on "replay.end" and the
// player takes over.
uint32_t replay_play(const void *bytes, uint32_t size);
// Posts all that has been recorded on "replay", as an unzipped replay. False if the game is not being recorded.
uint32_t replay_take(const void *bytes, uint32_t size);
