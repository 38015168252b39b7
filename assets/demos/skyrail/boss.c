#include "boss.h"

#include "attacks.h"
#include "events.h"
#include "player.h"

#define SHIELD_RADIUS 9.5f
#define GLOW 0xffc48a

static bool rest(void) {
    return boss.move_time < mix(1.4f, 0.45f, boss_fury());
}

static const struct {
    const char *name, *clip;
    bool (*carry_on)(void); // false once it is over
} MOVES[MOVE_COUNT] = {
    [MOVE_REST] = {"rest", "Hover", rest},
    [MOVE_VOLLEY] = {"volley", "Spit", attack_volley},
    [MOVE_FAN] = {"fan", "Spit", attack_fan},
    [MOVE_RINGS] = {"rings", "Spit", attack_rings},
    [MOVE_SPIRAL] = {"spiral", "Spit", attack_spiral},
    [MOVE_MISSILES] = {"missiles", "Roar", attack_missiles},
    [MOVE_SHIELD] = {"shield", "Guard", attack_from_shield},
    [MOVE_CHARGE] = {"charge", "Dive", event_charge},
    [MOVE_BREATH] = {"breath", "Roar", event_breath},
};

static const Move ROUND[] = {MOVE_VOLLEY, MOVE_FAN, MOVE_MISSILES, MOVE_RINGS, MOVE_SHIELD, MOVE_SPIRAL, MOVE_MISSILES};

// They come as its health falls past two thirds and one third.
static const Move EVENTS[] = {MOVE_CHARGE, MOVE_BREATH};

Boss boss;

float boss_fury(void) {
    return 1 - boss.health / BOSS_HEALTH;
}

bool boss_shielded(void) {
    return game.phase == PHASE_FIGHT && (boss.move == MOVE_SHIELD || boss.move == MOVE_BREATH);
}

kiln_vec3 boss_mouth(void) {
    return kiln_object_world_position(kiln_object_node(boss.object, "mouth"));
}

const char *boss_move_name(Move move) {
    return MOVES[move].name;
}

void boss_start(void) {
    boss = (Boss){.health = BOSS_HEALTH, .position = {0, 1, BOSS_Z}};
    const kiln_part_desc parts[] = {{.radius = BOSS_RADIUS},
                                    {.radius = 2, .offset = {0, 5, 2}},
                                    {.radius = 2.2f, .offset = {0, -4.5f, -1}},
                                    {.size = {18, 5, 1}, .offset = {0, 2, -1}}};
    boss.object = kiln_spawn(&(kiln_object_desc){
        .model = kiln_model_load("models/wyrm.glb"),
        .material = kiln_material_load("materials/wyrm"),
        .position = boss.position,
        .body = &(kiln_body_desc){.kind = KILN_BODY_KIND_KINEMATIC,
                                  .parts = parts,
                                  .parts_count = sizeof parts / sizeof *parts,
                                  .layers = LAYER_BOSS,
                                  .mask = LAYER_SHOT},
    });
    kiln_object_play(boss.object, "Hover", &(kiln_play_desc){.time = 0.4f});
    boss.shield = kiln_spawn(&(kiln_object_desc){
        .mesh = kiln_mesh_load("meshes/shield"),
        .material = kiln_material_load("effects/field"),
        .tint = rgb(0x6ae0ff),
        .parent = boss.object,
        .position = {0, 1, 0},
        .angular_velocity = {0, 0.6f, 0},
        .hidden = true,
    });
    boss.light = kiln_light_point(
        &(kiln_light_desc){.parent = boss.object, .position = {0, 3, 9}, .color = rgb(GLOW), .range = 38});
}

static void begin(Move move) {
    boss.move = move;
    boss.move_time = 0;
    boss.beats = 0;
    boss.times_made[move]++;
    kiln_object_play(boss.object, MOVES[move].clip, &(kiln_play_desc){.fade = 0.3f, .speed = 1 + 0.4f * boss_fury()});
}

static void fight(float dt) {
    boss.move_time += dt;
    bool event_due = boss.events < 2 && boss_fury() * 3 >= boss.events + 1;
    if (event_due && boss.move < MOVE_CHARGE) {
        kiln_sound_play("sounds/roar", NULL);
        begin(EVENTS[boss.events++]);
    } else if (!MOVES[boss.move].carry_on()) {
        begin(boss.move == MOVE_REST ? ROUND[boss.turn++ % (sizeof ROUND / sizeof *ROUND)] : MOVE_REST);
    }
}

static void update_shield(float dt) {
    bool up = boss_shielded();
    boss.shield_size = clamp(boss.shield_size + (up ? 5 : -5) * dt, 0, 1);
    float radius = SHIELD_RADIUS * mix(0.5f, 1, boss.shield_size);
    kiln_object_set_scale(boss.shield, vec3(radius, radius, radius));
    kiln_object_set_visible(boss.shield, boss.shield_size > 0);
    kiln_light_set_color(boss.light, rgb(up ? 0x6ae0ff : GLOW));
    if (up == kiln_object_has_body(boss.shield)) return;
    if (up)
        kiln_object_set_body(boss.shield, &(kiln_body_desc){.kind = KILN_BODY_KIND_KINEMATIC,
                                                            .radius = 1,
                                                            .restitution = 1,
                                                            .layers = LAYER_BOSS,
                                                            .mask = LAYER_SHOT});
    else
        kiln_object_remove_body(boss.shield);
}

void boss_update(float dt) {
    boss.hurt = fmaxf(boss.hurt - dt * 8, 0);
    kiln_material_set_float(kiln_material_load("materials/wyrm"), "flash", boss.hurt * 0.2f);
    kiln_light_set_intensity(boss.light, boss.move == MOVE_REST ? 0.45f : 0.75f);
    update_shield(dt);
    if (boss.health <= 0) return;

    float time = boss.roaming_time += dt * (game.phase == PHASE_FIGHT ? 1 + boss_fury() : 0.5f);
    float reach = game.phase == PHASE_TITLE ? 2 : 9;
    boss.goal = vec3(reach * sinf(time * 0.5f), 3 * sinf(time * 0.8f), BOSS_Z + 2 * sinf(time * 0.3f));
    if (game.phase == PHASE_FIGHT) fight(dt);

    kiln_vec3 next = kiln_vec3_lerp(boss.position, boss.goal, easing(boss.move == MOVE_CHARGE ? 0.18f : 0.5f, dt));
    boss.velocity = kiln_vec3_scale(kiln_vec3_sub(next, boss.position), 1 / dt);
    boss.position = next;
    kiln_object_set_position(boss.object, next);
    float yaw = boss.move == MOVE_CHARGE ? 0 : (player.position.x - next.x) * 0.02f;
    kiln_quat pose =
        kiln_quat_angles(yaw, clamp(boss.velocity.z * 0.02f, 0, 0.7f), clamp(boss.velocity.x * -0.03f, -0.4f, 0.4f));
    kiln_object_set_rotation(boss.object, kiln_quat_slerp(kiln_object_rotation(boss.object), pose, easing(0.15f, dt)));
}

void boss_damage(float amount) {
    // It cannot be beaten out of a scripted event.
    if (game.phase != PHASE_FIGHT || boss.move >= MOVE_CHARGE) return;
    boss.health = fmaxf(boss.health - amount, 0);
    boss.hurt = 1;
    kiln_sound_play("sounds/hit", &(kiln_sound_desc){.pitch = kiln_random(0.9f, 1.2f)});
    if (boss.health > 0) return;
    kiln_sound_play("sounds/roar", &(kiln_sound_desc){.pitch = 0.75f});
    game_defeat(boss.object, vec3(10, 10, 7));
}
