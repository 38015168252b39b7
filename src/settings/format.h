// The settings, their ranges, and the entry that settings.ini becomes.
#pragma once

#include "kiln/settings.h"

// These follow kiln_setting. The numbers are stored in packs, replays and visitors' browsers: add at the end only.
enum { SETTING_WIDTH = KILN_SETTING_EFFECTS_VOLUME + 1, SETTING_HEIGHT, SETTING_FULLSCREEN, SETTING_COUNT };

// An ASSET_SETTINGS entry is a float for each setting, or for the first few.
#define SETTINGS_ASSET "settings.ini"

typedef struct {
    float initial, low, high;
} SettingRange;

static const SettingRange setting_ranges[SETTING_COUNT] = {
    [KILN_SETTING_RENDER_SCALE] = {1, 0.1f, 2},
    [KILN_SETTING_FRAME_CAP] = {0, 0, 1000},
    [KILN_SETTING_BRIGHTNESS] = {1, 0, 4},
    [KILN_SETTING_VOLUME] = {1, 0, 1},
    [KILN_SETTING_MUSIC_VOLUME] = {1, 0, 1},
    [KILN_SETTING_EFFECTS_VOLUME] = {1, 0, 1},
    [SETTING_WIDTH] = {0, 0, 8192},
    [SETTING_HEIGHT] = {0, 0, 8192},
    [SETTING_FULLSCREEN] = {0, 0, 1},
};
