// What the page gives a step besides the player's input: messages, and news of packs. Each is one record of bytes,
// queued as it arrives and delivered as the next step begins, so a replay can keep them and give them back.
#pragma once

#include <stdint.h>

// From the host: a double, then the name, the value as JSON and the value if it is a string, each zero-terminated.
uint32_t page_receive(const void *bytes, uint32_t size);
void page_pack_mounted(const char *file);

// If set, called with each record as a step takes it, before the game's update.
extern void (*page_recorder)(const void *record, uint32_t size);

// While replaying, live records are dropped, and every deferred pack is fetched before the game goes on.
void page_set_replaying(bool on);
// Queues a kept record. Call it from a SYSTEM_INPUT `begin_step` and that same step takes it. Fails if it is damaged.
bool page_replay(const void *record, uint32_t size);
