// A replay file is the gzip of this header and its InputEvents. Those before the first INPUT_STEPS are for the start.
#pragma once

#include "input/events.h"

#define REPLAY_MAGIC "KILNPLAY"
#define REPLAY_VERSION 1
#define REPLAY_MAX_BYTES (64u << 20)

typedef struct {
    char magic[8];
    uint32_t version;
    uint32_t seed;
    uint32_t steps;
    uint32_t event_count;
    uint64_t state_hash; // after the last step
} ReplayHeader;

// Checks every event and copies them. Fails, leaving `events` alone, if the replay is damaged or too new.
bool replay_read(const void *bytes, size_t size, ReplayHeader *header, InputEvents *events);
