#include "hud.h"

#include "boss.h"
#include "events.h"
#include "player.h"
#include "tools.h"

#define BAR_WIDTH 192
#define MARGIN 14
#define TIMING_WIDTH 100

// What the HUD shows eases after the truth.
static struct {
    float player_health, boss_health;
    float rounds[AMMO];
} shown;

static kiln_object sight;

void hud_start(void) {
    shown.player_health = shown.boss_health = 1;
    for (int i = 0; i < AMMO; i++) shown.rounds[i] = 0;
    sight = kiln_spawn(&(kiln_object_desc){.position = player_aim()});
}

void hud_label(const char *text, kiln_hud_desc desc) {
    if (!desc.color.a) desc.color = rgb(PAPER);
    desc.shadow = rgba(INK, 0.9f);
    kiln_hud_text(text, &desc);
}

static void draw_health(const char *name, float share, float *trailing, uint32_t color, bool left, float dt) {
    *trailing = fmaxf(share, *trailing - 0.25f * dt);
    kiln_hud_desc box = {.anchor = left ? KILN_ANCHOR_TOP_LEFT : KILN_ANCHOR_TOP_RIGHT,
                         .x = left ? MARGIN : -MARGIN - (tools.timing ? TIMING_WIDTH : 0),
                         .y = 8,
                         .size = 12};
    hud_label(name, box);
    box.y = 25, box.width = BAR_WIDTH + 4, box.height = 14, box.radius = 4, box.color = rgba(INK, 0.85f);
    kiln_hud_rect(&box);
    box.x += left ? 2 : -2, box.y += 2, box.height -= 4, box.radius = 2;
    for (int layer = 0; layer < 2; layer++) {
        box.width = BAR_WIDTH * (layer ? share : *trailing);
        box.color = rgb(layer ? color : PAPER);
        if (box.width > 0) kiln_hud_rect(&box);
    }
}

// Each round drops out as it is fired, and springs back up as it is loaded.
static void draw_ammo(float dt) {
    const float pitch = (float)BAR_WIDTH / AMMO;
    kiln_hud_rect(&(kiln_hud_desc){
        .x = MARGIN, .y = 42, .width = BAR_WIDTH + 4, .height = 18, .radius = 4, .color = rgba(INK, 0.7f)});
    for (int i = 0; i < AMMO; i++) {
        float loaded = shown.rounds[i] = mix(shown.rounds[i], clamp(player.ammo - i, 0, 1), easing(0.07f, dt));
        if (loaded < 0.02f) continue;
        kiln_hud_rect(&(kiln_hud_desc){.x = MARGIN + 4.5f + i * pitch,
                                       .y = 45 + (1 - loaded) * 14,
                                       .width = 6,
                                       .height = 12,
                                       .radius = 3,
                                       .angle = 0.25f + (1 - loaded) * 2,
                                       .color = rgba(player.emptied ? CRIMSON : GOLD, loaded)});
    }
    if (player.emptied) hud_label("RELOADING", (kiln_hud_desc){.x = MARGIN, .y = 62, .size = 10});
}

static void draw_sight(void) {
    bool close = player_in_blast_range();
    float size = close ? 26 : 18;
    kiln_color color = rgba(close ? 0x40ff9a : PAPER, 0.9f);
    kiln_object_set_position(sight, player_aim());
    kiln_hud_rect(&(kiln_hud_desc){.follow = sight,
                                   .width = size,
                                   .height = size,
                                   .radius = 3,
                                   .angle = TAU / 8,
                                   .color = rgba(INK, 0.15f),
                                   .outline = 1.5f,
                                   .outline_color = color});
    kiln_hud_rect(&(kiln_hud_desc){.follow = sight, .width = 3, .height = 3, .radius = 2, .color = color});
}

void hud_draw(float dt) {
    if (tools.no_hud || game.phase == PHASE_TITLE) return;
    if (player.hurt > 0) kiln_hud_rect(&(kiln_hud_desc){.color = rgba(0xff2038, 0.25f * player.hurt * player.hurt)});
    draw_health("SWIFT", player.health / PLAYER_HEALTH, &shown.player_health, TEAL, true, dt);
    draw_health(boss_shielded() ? "SHIELDED  ·  WYRM" : "WYRM", boss.health / BOSS_HEALTH, &shown.boss_health,
                boss_shielded() ? 0x6ae0ff : CRIMSON, false, dt);
    draw_ammo(dt);
    if (game.phase != PHASE_FIGHT || kiln_paused()) return;
    draw_sight();
    if (danger.marked)
        hud_label(danger.advice, (kiln_hud_desc){.anchor = KILN_ANCHOR_TOP,
                                                 .y = 68,
                                                 .size = 17,
                                                 .padding = 7,
                                                 .radius = 6,
                                                 .color = rgb(GOLD),
                                                 .background = rgba(INK, 0.85f)});
}
