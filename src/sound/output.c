#include "sound/output.h"

#include "core/array.h"
#include "pack/pack.h"
#include "platform/platform.h"

static SoundCommand commands[64];
static uint32_t command_count;
static ARRAY(uint32_t) sent_revisions;
static bool assets_sent;

void sound_assets_changed(void) {
    assets_sent = false;
}

static void send_assets(void) {
    for (AssetId id = 1; id <= asset_count(); id++) {
        const Asset *asset = asset_get(id);
        if (asset->kind != ASSET_SOUND || *array_reach(&sent_revisions, id) == asset->revision) continue;
        sent_revisions.items[id] = asset->revision;
        platform_post("sound", &(SoundCommand){.verb = SOUND_LOAD, .asset = id}, sizeof(SoundCommand));
        platform_post("sound.data", asset->data, asset->size);
    }
    assets_sent = true;
}

void sound_flush(void) {
    if (!assets_sent) send_assets();
    if (command_count) platform_post("sound", commands, command_count * (uint32_t)sizeof *commands);
    command_count = 0;
}

void sound_command(SoundCommand command) {
    if (command_count == COUNT_OF(commands)) sound_flush();
    commands[command_count++] = command;
}
