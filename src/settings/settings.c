// The visitor's choices over the project's settings.ini. Only choices are stored, so an author's new defaults arrive.
#include "core/error.h"
#include "core/values.h"
#include "input/events.h"
#include "pack/pack.h"
#include "platform/platform.h"
#include "settings/format.h"
#include "world/system.h"

const char kiln_feature_settings = 1;

static float defaults[SETTING_COUNT], choices[SETTING_COUNT];
static bool chosen[SETTING_COUNT];

static float value_of(uint32_t setting) {
    return chosen[setting] ? choices[setting] : defaults[setting];
}

// NaN gives the low end.
static float in_range(uint32_t setting, float value) {
    const SettingRange *range = &setting_ranges[setting];
    if (setting == KILN_SETTING_FRAME_CAP && value > 0) value = MAX(value, 1);
    return value > range->low ? MIN(value, range->high) : range->low;
}

static void take_effect(void) {
    kiln_vec2 size = kiln_settings_resolution();
    float fullscreen = value_of(SETTING_FULLSCREEN), cap = value_of(KILN_SETTING_FRAME_CAP);
    world_clock.capped_seconds = cap > 0 ? 1 / cap : 0;
    world_canvas.brightness = value_of(KILN_SETTING_BRIGHTNESS);
    platform_set_display(cap, value_of(KILN_SETTING_RENDER_SCALE), (uint32_t)size.x, (uint32_t)size.y);
    if (!input_replaying) platform_post("fullscreen", &fullscreen, sizeof fullscreen);
}

static void read_defaults(void) {
    AssetId id = asset_find(ASSET_SETTINGS, SETTINGS_ASSET);
    uint32_t stored = id ? asset_get(id)->size / sizeof(float) : 0;
    for (uint32_t setting = 0; setting < SETTING_COUNT; setting++)
        defaults[setting] = setting < stored ? in_range(setting, ((const float *)asset_get(id)->data)[setting])
                                             : setting_ranges[setting].initial;
}

static void assets_changed(void) {
    read_defaults();
    take_effect();
}

// NaN forgets the choice.
static void store(uint32_t setting, float value) {
    float record[] = {(float)setting, value};
    if (!input_from_replay) platform_post("setting", record, sizeof record);
}

static void choose(uint32_t setting, float value, bool is_news) {
    value = in_range(setting, value);
    if (is_news && value == value_of(setting)) return;
    chosen[setting] = true;
    choices[setting] = value;
    if (is_news) store(setting, value);
    take_effect();
}

static void read_event(const InputEvent *event) {
    if (event->code < SETTING_COUNT) choose(event->code, event->x, event->source);
}

__attribute__((constructor)) static void add_settings(void) {
    static System system = {.order = SYSTEM_INPUT, .assets_changed = assets_changed};
    system_add(&system);
    input_readers[INPUT_SETTING] = read_event;
    read_defaults();
}

// The page's part goes only into games that have this function.
PLATFORM_EXPORT uint32_t settings_linked(const void *, uint32_t) {
    return SETTING_COUNT;
}

static bool is_public(kiln_setting setting) {
    return (uint32_t)setting < SETTING_WIDTH || fail("there is no setting %d", (int)setting);
}

float kiln_settings_get(kiln_setting setting) {
    return is_public(setting) ? value_of(setting) : 0;
}

void kiln_settings_set(kiln_setting setting, float value) {
    if (is_public(setting) && check_finite("a setting", &value, 1)) choose(setting, value, true);
}

kiln_vec2 kiln_settings_resolution(void) {
    kiln_vec2 size = {floorf(value_of(SETTING_WIDTH)), floorf(value_of(SETTING_HEIGHT))};
    return size.x > 0 && size.y > 0 ? size : (kiln_vec2){};
}

void kiln_settings_set_resolution(uint32_t width, uint32_t height) {
    if (!width != !height) {
        fail("a resolution needs both a width and a height, or neither");
        return;
    }
    choose(SETTING_WIDTH, (float)width, true);
    choose(SETTING_HEIGHT, (float)height, true);
}

bool kiln_settings_fullscreen(void) {
    return value_of(SETTING_FULLSCREEN) > 0;
}

void kiln_settings_set_fullscreen(bool fullscreen) {
    choose(SETTING_FULLSCREEN, fullscreen, true);
}

void kiln_settings_reset(void) {
    for (uint32_t setting = 0; setting < SETTING_COUNT; setting++) {
        chosen[setting] = false;
        store(setting, NAN);
    }
    take_effect();
}
