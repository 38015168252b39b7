#include "tools.h"

#include "autopilot.h"
#include "camera.h"

#include <stdlib.h>
#include <string.h>

#define CAP_STEP 30

Tools tools;

void tools_set_paused(bool paused) {
    if (paused == kiln_paused()) return;
    kiln_set_paused(paused);
    tools.by_touch = kiln_input_device() == KILN_DEVICE_TOUCH;
    tools.cap[0] = '\0';
    if (paused) autopilot_engage(false);
    if (paused) tools.free_camera = kiln_camera_spectator(&(kiln_camera_desc){.speed = 14, .near = 0.5f, .far = 800});
    kiln_camera_use(paused ? tools.free_camera : camera);
    if (paused) return;
    kiln_object_destroy(tools.free_camera);
    kiln_input_lock_pointer(false);
}

void tools_apply_cap(void) {
    kiln_settings_set(KILN_SETTING_FRAME_CAP, (float)strtol(tools.cap, NULL, 10));
    tools.cap[0] = '\0';
}

// The free camera holds the pointer, so digits are taken as they come, with no field to click first.
static void type_cap(void) {
    for (const char *typed = kiln_input_text(); *typed; typed++) {
        size_t length = strlen(tools.cap);
        if (*typed == '\n') tools_apply_cap();
        if (*typed == '\b' && length) tools.cap[length - 1] = '\0';
        if (*typed >= '0' && *typed <= '9' && length + 1 < sizeof tools.cap) {
            tools.cap[length] = *typed;
            tools.cap[length + 1] = '\0';
        }
    }
}

static void step_cap(void) {
    int steps = kiln_input_pressed("PadRight", 1) - kiln_input_pressed("PadLeft", 1);
    if (steps) kiln_settings_set(KILN_SETTING_FRAME_CAP, kiln_settings_get(KILN_SETTING_FRAME_CAP) + steps * CAP_STEP);
}

static bool toggled(const char *key, bool *setting) {
    if (!kiln_input_pressed(key, 1)) return false;
    *setting = !*setting;
    return true;
}

void tools_update(void) {
    if (toggled("KeyO", &tools.timing)) kiln_debug_show_stats(tools.timing);
    if (toggled("F1", &tools.wireframe)) kiln_picture_set_wireframe(tools.wireframe);
    toggled("F2", &tools.no_hud);
    if (toggled("F3", &tools.shapes)) kiln_physics_draw(tools.shapes, false);
    if (toggled("F4", &tools.bounds)) kiln_debug_show_bounds(tools.bounds);
    // The shapes lie inside the models.
    kiln_debug_set_xray(tools.shapes);
    if (kiln_input_pressed("F6", 1)) kiln_settings_set_fullscreen(!kiln_settings_fullscreen());
    if (kiln_input_pressed("pause", 1)) tools_set_paused(!kiln_paused());
    if (!kiln_paused() || tools.by_touch) return;
    type_cap();
    step_cap();
}
