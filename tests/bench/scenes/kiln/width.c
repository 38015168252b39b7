// The cases of `width`, as in width.lua. A message with a case's name and a size starts it, "stop" ends it, and
// "report" asks how much the last step did.
#include "bench.h"

#include <string.h>

enum { MOST = 100000 };

static int count, work;
static kiln_object things[MOST + 1], others[4], camera;
static kiln_material materials[MOST + 1];
static kiln_vec3 places[MOST + 1];
static kiln_mesh meshes[4];

static kiln_vec3 place(void) {
    return random_point((kiln_vec3){-16, -9, -40}, (kiln_vec3){16, 9, -20});
}

static kiln_color random_color(void) {
    float red = next_random(0, 1);
    return (kiln_color){red, next_random(0, 1), 1, 1};
}

static const char *numbered(const char *format, int number) {
    static char name[32];
    (void)snprintf(name, sizeof name, format, number);
    return name;
}

static kiln_object card_with(int i, kiln_material material, kiln_object parent) {
    return kiln_spawn(
        &(kiln_object_desc){.mesh = meshes[i % 4], .material = material, .position = place(), .parent = parent});
}

static kiln_object card(int i) {
    return card_with(i, (kiln_material){}, (kiln_object){});
}

static kiln_object falling(int i) {
    int row = i / 64;
    return kiln_spawn(&(kiln_object_desc){.mesh = meshes[0],
                                          .position = {i % 64 * 0.5f - 16, row * 0.5f - 9, -20 - i % 7},
                                          .body = &(kiln_body_desc){.mass = 1, .radius = 0.1f}});
}

static kiln_object model(int) {
    return kiln_spawn(&(kiln_object_desc){.model = kiln_model_load("pair.obj"), .position = place()});
}

static kiln_object painted(int i) {
    materials[i] = kiln_material_clone(kiln_material_load("effects/lit"));
    kiln_material_set_color(materials[i], "color", random_color());
    return card_with(i, materials[i], (kiln_object){});
}

static kiln_object glass(int i) {
    return card_with(i, kiln_material_load(numbered("materials/glass%d", i / 4 % 8)), (kiln_object){});
}

static kiln_object chain_link(int i) {
    if (i == 1) things[0] = kiln_spawn(&(kiln_object_desc){.position = {0, -8, -20}});
    return kiln_spawn(&(kiln_object_desc){.mesh = meshes[0], .parent = things[i - 1], .position = {50.0f / count}});
}

static kiln_object child(int i) {
    for (int k = 0; i == 1 && k < 2; k++) others[k] = kiln_spawn(&(kiln_object_desc){.position = {2 * k - 1}});
    return card_with(i, (kiln_material){}, others[0]);
}

// Only the first of them is in view, and only it moves or changes.
static kiln_object child_behind(int i) {
    if (i == 1) return card_with(i, (kiln_material){}, others[0] = kiln_spawn(NULL));
    int row = i / 100;
    return kiln_spawn(&(kiln_object_desc){.mesh = meshes[0], .position = {i % 100, 0, 10 + row}, .parent = others[0]});
}

static kiln_object textured(int i) {
    kiln_material material = kiln_material_clone(kiln_material_load("effects/lit"));
    kiln_material_set_texture(material, "color_map", kiln_texture_load(numbered("images/%d.png", i - 1)));
    for (int k = 1; k <= 4; k++) card_with(k, material, (kiln_object){});
    return (kiln_object){};
}

static kiln_object light(int i) {
    if (i == 1) {
        kiln_light_sun(&(kiln_sun_desc){.intensity = KILN_ZERO});
        kiln_spawn(
            &(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"), .position = {0, 0, -21}, .scale = {16, 9, 1}});
    }
    return kiln_light_point(&(kiln_light_desc){.range = 1.5f, .color = random_color()});
}

static kiln_object card_in_four_views(int i) {
    for (int k = 0; i == 1 && k < 4; k++)
        others[k] = kiln_camera_perspective(&(kiln_camera_desc){.position = {0, 0, 4 * k + 4}});
    if (i == 1) kiln_view_split(KILN_LAYOUT_FOUR, others, 4);
    return card(i);
}

static kiln_object target(int i) {
    float side = sqrtf(count), x = next_random(-side, side);
    places[i] = (kiln_vec3){x, -8, -20 - 2 * next_random(0, side)};
    return kiln_spawn(&(kiln_object_desc){
        .mesh = meshes[0], .position = places[i], .body = &(kiln_body_desc){.size = {0.5f, 0.5f, 0.5f}}});
}

static kiln_object guard(int i) {
    if (i == 1) others[0] = kiln_spawn(NULL);
    kiln_body_desc body = {.kind = KILN_BODY_KIND_KINEMATIC, .radius = 0.1f};
    return kiln_spawn(&(kiln_object_desc){.mesh = meshes[0], .position = place(), .parent = others[0], .body = &body});
}

static kiln_object ball(int i) {
    if (i == 1)
        kiln_spawn(&(kiln_object_desc){.position = {0, -9, -40}, .body = &(kiln_body_desc){.size = {100, 2, 100}}});
    return falling(i);
}

static kiln_object scenery(int i) {
    work++;
    return i % 10 ? card(i) : falling(i / 10);
}

static kiln_object (*make)(int i);

// Everything goes and comes anew in each step, in a scattered order.
static void churn(void) {
    for (int k = 1; k <= count; k++) {
        int i = k * 7919 % count + 1;
        kiln_object old = things[i];
        kiln_object_destroy(old);
        if (make == painted) kiln_material_destroy(materials[i]);
        things[i] = make(i);
        work += !kiln_object_alive(old);
    }
}

static void bend(void) {
    float shade = kiln_steps() % 8 / 8.0f;
    for (int i = 1; i <= count; i++) {
        kiln_object_set_angles(things[i], 0, 0, 6.25f / count);
        kiln_object_set_tint(things[i], (kiln_color){1, shade, (float)i / count, 1});
    }
    if (kiln_object_world_position(things[count / 2]).y > 7) work = count;
}

static void reparent(void) {
    for (int i = 1; i <= count; i++) {
        kiln_object parent = others[(i + kiln_steps()) % 2];
        kiln_object_set_parent(things[i], parent);
        work += kiln_object_parent(things[i]).id == parent.id;
    }
}

static void move_one(void) {
    kiln_object_set_position(things[1], (kiln_vec3){sinf(kiln_time()), 0, -2});
}

static void remesh_one(void) {
    kiln_mesh old = kiln_object_mesh(things[1]);
    kiln_object_set_mesh(things[1], (kiln_mesh){});
    if (old.id != meshes[1].id) kiln_mesh_destroy(old);
    float corners[] = {0, 0, 0, 1, 0, 0, 0, 1 + kiln_steps() % 2 * 8, 0};
    kiln_object_set_mesh(things[1], kiln_mesh_create(&(kiln_mesh_desc){.positions = corners, .positions_count = 9}));
}

static void sway(void) {
    kiln_object_set_position(camera, (kiln_vec3){sinf(kiln_time()), 0, 0});
}

static void recolor(void) {
    float shade = kiln_steps() % 8 / 8.0f;
    for (int i = 1; i <= count; i++)
        kiln_material_set_color(materials[i], "color", (kiln_color){(float)i / count, shade, 1, 1});
}

static void wander(void) {
    for (int i = 1; i <= count; i++)
        kiln_object_set_position(things[i], (kiln_vec3){8 * sinf(i + kiln_time()), 4 * cosf(i * 0.37f), -20});
}

static void turn(void) {
    for (int i = 1; i <= count; i++) kiln_object_set_angles(things[i], 0, 0, i + kiln_time());
}

static void write_scores(void) {
    char text[32];
    for (int i = 1; i <= count; i++) {
        (void)snprintf(text, sizeof text, "Player%d:%05u", 1000 + i, kiln_steps() * i % 100000);
        kiln_hud_text(text, &(kiln_hud_desc){.x = i % 5 * 124, .y = i / 5 % 20 * 17});
    }
}

// Rays cross a square field of boxes that is as dense at any size. Each is aimed at a box, so it hits.
static void cast_rays(void) {
    for (int i = 1; i <= count; i++) {
        kiln_vec3 from = places[i], to = places[(i + kiln_steps()) % count + 1];
        from.y = -7;
        work += kiln_physics_raycast(from, kiln_vec3_sub(to, from), 1000, NULL).hit;
    }
}

// Bodies with one parent take turns to move, and then to look down for themselves.
static void patrol(void) {
    for (int i = 1; i <= count; i++) {
        int row = i / 64;
        float x = i % 64 * 0.5f - 16 + kiln_steps() % 2 / 4.0f, z = -20 - row;
        kiln_object_set_position(things[i], (kiln_vec3){x, -8, z});
        work +=
            kiln_physics_raycast((kiln_vec3){x, -7.8f, z}, (kiln_vec3){0, -1, 0}, 1, NULL).object.id == things[i].id;
    }
}

// In each step half of the balls land on the floor and the rest leave it.
static void bounce(void) {
    for (int i = 1; i <= count; i++) {
        int row = i / 64;
        kiln_object_teleport(things[i],
                             (kiln_vec3){i % 64 * 0.5f - 16, -7.9f + (i + kiln_steps()) % 2, -20 - row * 0.5f});
    }
}

// In each step every ball is shot at the floor, and bounces off it within that step.
static void shoot(void) {
    for (int i = 1; i <= count; i++) {
        int row = i / 64;
        kiln_object_set_restitution(things[i], 1);
        kiln_object_teleport(things[i], (kiln_vec3){i % 64 * 0.5f - 16, -7.7f + i % 50 / 100.0f, -20 - row * 0.5f});
        kiln_object_set_velocity(things[i], (kiln_vec3){0, -60, 0});
    }
}

void kiln_on_enter(kiln_object, kiln_object, kiln_contact) {
    work++;
}

void kiln_on_leave(kiln_object, kiln_object) {
    work++;
}

static void switch_and_keep(void) {
    kiln_scene_switch(strcmp(kiln_scene_current(), "first") ? "first" : "other", true);
}

static const struct Case {
    const char *name;
    kiln_object (*make)(int i);
    void (*update)(void);
} cases[] =
    {
        {"spawn", card, churn},
        {"spawn-bodies", falling, churn},
        {"spawn-models", model, churn},
        {"spawn-materials", painted, churn},
        {"spawn-meshes", child_behind, remesh_one},
        {"wide", child_behind, move_one},
        {"shots", ball, shoot},
        {"deep", chain_link, bend},
        {"reparent", child, reparent},
        {"transparent", glass, sway},
        {"materials", painted, recolor},
        {"textures", textured, sway},
        {"lights", light, wander},
        {"viewports", card_in_four_views, turn},
        {"hud", NULL, write_scores},
        {"rays", target, cast_rays},
        {"patrols", guard, patrol},
        {"contacts", ball, bounce},
        {"scenes", scenery, kiln_scene_restart},
        {"kept-scenes", scenery, switch_and_keep},
},
  *chosen;

static void start(void) {
    make = chosen->make;
    if (make)
        for (int i = 1; i <= count; i++) things[i] = make(i);
}

static void update(float) {
    if (chosen) chosen->update();
}

static void resume(void) {
    work = count;
}

void kiln_start(void) {
    camera = set_stage((kiln_camera_desc){});
    for (int k = 0; k < 4; k++) meshes[k] = kiln_mesh_load(numbered("meshes/card%d", k));
    kiln_scene_desc scene = {.start = start, .update = update, .resume = resume};
    kiln_scene_define("first", &scene);
    kiln_scene_define("other", &scene);
}

void kiln_on_message(const char *name, kiln_json) {
    if (!strcmp(name, "report")) {
        kiln_send_number("work", work);
    } else if (!strcmp(name, "stop")) {
        chosen = NULL;
        kiln_scene_unload("first");
        kiln_scene_unload("other");
    } else {
        for (chosen = cases; strcmp(chosen->name, name) != 0;) chosen++;
        count = kiln_message_number();
        kiln_scene_switch("first", false);
    }
}

void kiln_update(float) {
    work = 0;
}
