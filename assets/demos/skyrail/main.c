// The course of a game: title, fight, the loser's fall, and the ending.
#include "autopilot.h"
#include "boss.h"
#include "camera.h"
#include "controls.h"
#include "events.h"
#include "hud.h"
#include "player.h"
#include "rail.h"
#include "screens.h"
#include "shots.h"
#include "tools.h"

#define FALL_SECONDS 4
#define WEAK_GRAVITY (-2.2f)

Game game;

static void enter(Phase phase) {
    game.phase = phase;
    game.phase_time = 0;
    kiln_sound_music(phase == PHASE_FIGHT ? "sounds/battle" : phase == PHASE_TITLE ? "sounds/calm" : NULL, 0.8f);
    if (phase == PHASE_FIGHT) {
        kiln_sound_play("sounds/roar", NULL);
        // The click that starts the fight is no shot.
        player.cooldown = 0.3f;
    }
    if (phase >= PHASE_WON) kiln_sound_play(phase == PHASE_WON ? "sounds/win" : "sounds/lose", NULL);
}

void game_defeat(kiln_object loser, kiln_vec3 size) {
    enter(PHASE_FALL);
    shots_clear();
    events_end();
    rail_add_floor();
    kiln_object_play(boss.object, "Roar", &(kiln_play_desc){.fade = 0.3f});
    kiln_object_play(loser, "Fall", &(kiln_play_desc){.fade = 0.3f});
    kiln_object_set_body(
        loser,
        &(kiln_body_desc){.mass = 100, .size = size, .damping = 0.3f, .layers = LAYER_WRECK, .mask = LAYER_WRECK});
    kiln_object_set_velocity(loser, vec3(-0.15f * kiln_object_position(loser).x, 2.5f, -2));
    kiln_object_set_angular_velocity(loser, vec3(-0.9f, 0.5f, 1.2f));
    kiln_particles_source(kiln_emitter_load("emitters/wreck"),
                          &(kiln_source_desc){.parent = loser, .scale = size.x / 3});
    shots_explode(kiln_object_position(loser), size.x / 2);
}

// Everything made here belongs to the scene, so restarting the scene puts it all back.
static void start_scene(void) {
    bool first = game.phase == PHASE_TITLE;
    game = (Game){};
    rail_start();
    player_start();
    boss_start();
    shots_start();
    events_start();
    hud_start();
    enter(first ? PHASE_TITLE : PHASE_FIGHT);
    camera_start();
    screens_draw();
}

void kiln_start(void) {
    controls_start();
    kiln_physics_set_gravity(vec3(0, WEAK_GRAVITY, 0));
    kiln_scene_define("canyon", &(kiln_scene_desc){.start = start_scene});
    kiln_scene_switch("canyon", false);
}

static void advance_phase(float dt) {
    game.phase_time += dt;
    bool demo = kiln_input_pressed("demo", 1);
    if (game.phase == PHASE_TITLE && (demo || kiln_input_pressed("start", 1))) enter(PHASE_FIGHT);
    if (demo) autopilot_engage(!autopilot_engaged());
    if (game.phase == PHASE_FIGHT) game.fight_time += dt;
    if (game.phase == PHASE_FALL && game.phase_time > FALL_SECONDS) enter(player.health > 0 ? PHASE_WON : PHASE_LOST);
}

static bool wants_restart(void) {
    // A mouse may still be clicking from the fight, so only the other devices restart with the start button.
    bool ended = game.phase >= PHASE_WON && game.phase_time > 1 && kiln_input_device() != KILN_DEVICE_KEYBOARD;
    return kiln_input_pressed("restart", 1) || (ended && !kiln_paused() && kiln_input_pressed("start", 1));
}

static void finish_step(float dt) {
    tools_update();
    if (wants_restart()) {
        tools_set_paused(false);
        autopilot_engage(false);
        kiln_scene_restart();
    }
    controls_update();
    hud_draw(dt);
    screens_draw();
}

void kiln_update(float dt) {
    advance_phase(dt);
    autopilot_update();
    rail_update(dt);
    player_update(dt);
    boss_update(dt);
    shots_update(dt);
    camera_update(dt);
    finish_step(dt);
}

void kiln_on_paused(float dt) {
    finish_step(dt);
}
