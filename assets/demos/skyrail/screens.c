#include "screens.h"

#include "autopilot.h"
#include "hud.h"
#include "player.h"
#include "tools.h"

#include <stdio.h>

// Each has its words for keyboard and mouse, gamepad and touch, in the order of kiln_device.
static const struct {
    const char *action, *controls[3];
} HELP[] = {
    {"left, right", {"A  D", "Left stick", "Stick"}},
    {"climb, dive", {"Space  C or Shift", "Left stick", "Stick"}},
    {"ahead, back", {"W  S", "Bumpers", "Ahead  Back"}},
    {"fire", {"Left click", "Right trigger", "Fire"}},
    {"blast, up close", {"Right click", "Left trigger", "Blast"}},
    {"pause", {"P", "Start", "Pause"}},
};
static const char *const START[] = {"Click to fly", "Press A to fly", "Tap to fly"};
static const char *const DEMO[] = {"B: watch a demo", "Y: watch a demo", ""};
static const char *const AGAIN[] = {"Press R to fly again", "Press A to fly again", "Tap to fly again"};
static const char *const FREE_CAMERA[] = {
    "Mouse, W A S D, Space, C: free camera    Shift: faster    P: resume\n"
    "O timing    F1 wireframe    F2 HUD    F3 physics    F4 bounds    F6 fullscreen",
    "Sticks, bumpers: free camera    Left stick button: faster    Start: resume\nD-pad: frame-rate cap",
    "Stick, drag: free camera",
};

static void draw_prompt(const char *text, kiln_hud_desc desc) {
    desc.size = 15, desc.padding = 7, desc.radius = 8, desc.color = rgb(INK);
    desc.background = rgba(GOLD, 0.88f + 0.12f * cosf(game.phase_time * 4));
    kiln_hud_text(text, &desc);
}

static void draw_title(kiln_device device) {
    const kiln_anchor left = KILN_ANCHOR_LEFT;
    for (int depth = 4; depth >= 0; depth--)
        kiln_hud_text("SKYRAIL", &(kiln_hud_desc){.anchor = left,
                                                  .x = 22 + depth * 0.7f,
                                                  .y = -122 + depth,
                                                  .size = 56,
                                                  .color = rgb(depth > 2 ? INK
                                                               : depth   ? CRIMSON
                                                                         : PAPER)});
    kiln_hud_rect(&(kiln_hud_desc){
        .anchor = left, .x = 24, .y = 66, .width = 204, .height = 116, .radius = 8, .color = rgba(INK, 0.78f)});
    hud_label("Bring down the wyrm of the canyon", (kiln_hud_desc){.anchor = left, .x = 25, .y = -82, .size = 14});
    for (size_t i = 0; i < sizeof HELP / sizeof *HELP; i++) {
        kiln_hud_desc row = {.anchor = left, .x = 34, .y = 23 + i * 17.0f, .size = 11, .color = rgb(GOLD)};
        kiln_hud_text(HELP[i].controls[device], &row);
        row.x = 140, row.color = rgb(PAPER);
        kiln_hud_text(HELP[i].action, &row);
    }
    draw_prompt(START[device], (kiln_hud_desc){.anchor = left, .x = 24, .y = 148});
    hud_label(
        DEMO[device],
        (kiln_hud_desc){
            .anchor = left, .x = 128, .y = 148, .size = 11, .padding = 6, .radius = 8, .background = rgba(INK, 0.78f)});
}

static void draw_ending(kiln_device device) {
    bool won = game.phase == PHASE_WON;
    float arrival = fminf(game.phase_time * 3 + 0.01f, 1);
    char summary[80] = "The wyrm keeps the canyon, for now.";
    if (won)
        (void)snprintf(summary, sizeof summary, "The canyon is free, in %d seconds and with %d%% of your health.",
                       (int)game.fight_time, (int)player.health);
    const kiln_anchor bottom = KILN_ANCHOR_BOTTOM;
    kiln_hud_rect(&(kiln_hud_desc){.anchor = bottom, .height = 122, .color = rgba(INK, 0.78f * arrival)});
    hud_label(won ? "VICTORY" : "SHOT DOWN",
              (kiln_hud_desc){.anchor = bottom, .y = -68 * arrival, .size = 40, .color = rgb(won ? GOLD : CRIMSON)});
    hud_label(summary, (kiln_hud_desc){.anchor = bottom, .y = -52, .size = 13, .opacity = arrival});
    draw_prompt(AGAIN[device], (kiln_hud_desc){.anchor = bottom, .y = -10, .opacity = arrival});
}

static void draw_pause(kiln_device device) {
    const kiln_anchor bottom = KILN_ANCHOR_BOTTOM;
    char line[80], now[12] = "none";
    int cap = (int)kiln_settings_get(KILN_SETTING_FRAME_CAP);
    if (cap) (void)snprintf(now, sizeof now, "%d", cap);
    (void)snprintf(line, sizeof line, "Frame-rate cap: %s", now);
    if (device == KILN_DEVICE_KEYBOARD && !tools.by_touch)
        (void)snprintf(line, sizeof line, "Frame-rate cap: %s.  Type a number, then Enter:  %s_", now, tools.cap);

    kiln_hud_rect(&(kiln_hud_desc){.anchor = bottom, .height = 88, .color = rgba(INK, 0.78f)});
    hud_label("PAUSED", (kiln_hud_desc){.anchor = bottom, .y = -60, .size = 20, .color = rgb(GOLD)});
    hud_label(line, (kiln_hud_desc){.anchor = bottom, .y = -42, .size = 13});
    hud_label(FREE_CAMERA[device], (kiln_hud_desc){.anchor = bottom, .y = -8, .size = 11});
    if (!tools.by_touch) return;
    // A field brings up the phone's keyboard.
    kiln_hud_desc field = {.anchor = bottom, .y = -94, .width = 140, .placeholder = "New cap", .max_length = 4};
    (void)snprintf(tools.cap, sizeof tools.cap, "%s", kiln_hud_field(tools.cap, &field));
    if (kiln_hud_submitted()) tools_apply_cap();
}

void screens_draw(void) {
    if (tools.no_hud) return;
    kiln_device device = kiln_input_device();
    if (kiln_paused())
        draw_pause(device);
    else if (game.phase == PHASE_TITLE)
        draw_title(device);
    else if (game.phase >= PHASE_WON)
        draw_ending(device);
    else if (autopilot_engaged())
        hud_label("DEMO  ·  B or Y takes over", (kiln_hud_desc){.anchor = KILN_ANCHOR_BOTTOM, .y = -10, .size = 12});
}
