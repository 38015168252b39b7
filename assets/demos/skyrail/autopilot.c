#include "autopilot.h"

#include "boss.h"
#include "events.h"
#include "player.h"
#include "shots.h"

#define THINK_STEPS 5
#define MOVE_SECONDS 0.25f
#define WIDE_BERTH 3

static bool engaged;

static void press(int x, int y, int z, bool fire, bool blast) {
    kiln_input_inject("KeyA", x < 0, 1);
    kiln_input_inject("KeyD", x > 0, 1);
    kiln_input_inject("KeyC", y < 0, 1);
    kiln_input_inject("Space", y > 0, 1);
    kiln_input_inject("KeyW", z < 0, 1);
    kiln_input_inject("KeyS", z > 0, 1);
    kiln_input_inject("MouseLeft", fire, 1);
    kiln_input_inject("MouseRight", blast, 1);
}

void autopilot_engage(bool on) {
    if (engaged && !on) press(0, 0, 0, false, false);
    engaged = on;
}

bool autopilot_engaged(void) {
    return engaged;
}

// How bad it would be to head for a point: the near misses on the way, the marked danger, and the boss out of line.
static float risk(kiln_vec3 goal) {
    float total = 0.05f * hypotf(goal.x - boss.position.x, goal.y - boss.position.y);
    // It leaves a mark by the edge towards the middle, as the other may lie outside the box.
    if (danger_depth(goal) > -2)
        total += 250 - 4 * kiln_vec3_dot(towards(danger.center, vec3(0.01f, 0.01f, 0), 1), goal);
    for (const Shot *shot = shots.all; shot < shots.all + MAX_SHOTS; shot++) {
        if (!shot->hostile) continue;
        kiln_vec3 position = kiln_object_position(shot->object), velocity = kiln_object_velocity(shot->object);
        float seconds = (player.position.z - position.z) / velocity.z;
        if (!(seconds > 0 && seconds < 1)) continue;
        kiln_vec3 then = kiln_vec3_lerp(player.position, goal, easing(PLAYER_LAG + MOVE_SECONDS / 2, seconds));
        float intrusion = fmaxf(WIDE_BERTH - kiln_vec3_distance(then, ahead(position, velocity, seconds)), 0);
        total += intrusion * intrusion / (seconds + 0.2f);
    }
    return total;
}

void autopilot_update(void) {
    if (game.phase != PHASE_FIGHT) autopilot_engage(false);
    if (!engaged || kiln_steps() % THINK_STEPS) return;
    int best_x = 0, best_y = 0;
    float least = risk(player.goal) - 0.05f;
    for (int x = -1; x <= 1; x++)
        for (int y = -1; y <= 1; y++) {
            float here = risk(player_confine(ahead(player.goal, vec3(x, y, 0), PLAYER_SPEED * MOVE_SECONDS)));
            if (here < least) least = here, best_x = x, best_y = y;
        }
    // It closes in for blasts while the boss has nothing quick in the air, and fires on for a moment at a shield.
    bool safe = boss.move == MOVE_REST || boss.move == MOVE_MISSILES;
    bool worth_firing = boss.move < MOVE_SHIELD || boss.move_time < 0.6f;
    press(best_x, best_y, safe ? -1 : player.goal.z < 0, worth_firing, worth_firing && player_in_blast_range());
}
