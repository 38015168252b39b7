#include "rail.h"

#define TRACK_POINTS 64
#define CRUISE_SPEED 38
#define START_DISTANCE 95
#define HAZE 0xffdcc0

static struct {
    kiln_object valley, wind;
    kiln_spline track;
    float distance, speed;
} rail;

static kiln_spline read_track(kiln_model model) {
    kiln_node_info nodes[TRACK_POINTS];
    kiln_vec3 points[TRACK_POINTS];
    uint32_t count = kiln_model_nodes(model, "Track", nodes, TRACK_POINTS);
    for (uint32_t i = 0; i < count; i++) points[i] = nodes[i].position;
    return kiln_spline_create(&(kiln_spline_desc){.points = &points[0].x, .points_count = count * 3, .closed = true});
}

void rail_start(void) {
    kiln_model model = kiln_model_load("models/valley.glb");
    rail.valley = kiln_spawn(&(kiln_object_desc){.model = model, .material = kiln_material_load("materials/valley")});
    rail.track = read_track(model);
    rail.wind = kiln_particles_source(kiln_emitter_load("emitters/wind"), &(kiln_source_desc){.position = {0, 0, -60}});
    rail.distance = START_DISTANCE;
    rail.speed = CRUISE_SPEED;
    rail_update(0);
    kiln_object_teleport(rail.valley, kiln_object_position(rail.valley));

    kiln_set_sky(&(kiln_sky_desc){.zenith = rgb(0x2f7fe0), .horizon = rgb(HAZE), .ground = rgb(HAZE)});
    kiln_set_fog(90, 720, rgb(HAZE));
    kiln_light_ambient(rgb(0xa4aad8), rgb(0xa08c9c));
    kiln_picture_set_cel_levels(5);
    kiln_picture_set_contours(&(kiln_contours_desc){.depth = 0.8f, .normal = 0.3f, .width = 0.85f});
    kiln_picture_set_bloom(&(kiln_bloom_desc){.strength = 0.45f, .threshold = 1.25f});
}

// Puts the valley where it would be seen from the track, and turns the sun with it.
void rail_update(float dt) {
    rail.speed = mix(rail.speed, game.phase <= PHASE_FIGHT ? CRUISE_SPEED : 0, easing(1.2f, dt));
    kiln_object_set_visible(rail.wind, rail.speed > CRUISE_SPEED / 2.0f);
    rail.distance = fmodf(rail.distance + rail.speed * dt, kiln_spline_length(rail.track));
    kiln_vec3 here = kiln_spline_point(rail.track, rail.distance);
    kiln_vec3 way = kiln_vec3_sub(kiln_spline_point(rail.track, rail.distance + 60), here);
    kiln_quat turn = kiln_quat_inverse(kiln_quat_facing(vec3(way.x, 0, way.z)));
    kiln_object_set_rotation(rail.valley, turn);
    kiln_object_set_position(rail.valley, kiln_quat_rotate(turn, kiln_vec3_scale(here, -1)));
    kiln_light_sun(&(kiln_sun_desc){
        .direction = kiln_quat_rotate(turn, vec3(-1, -1.1f, -0.5f)), .color = rgb(0xffeccc), .intensity = 0.85f});
}

void rail_add_floor(void) {
    kiln_spawn(&(kiln_object_desc){
        .position = {0, kiln_object_position(rail.valley).y - 2, 0},
        .body = &(kiln_body_desc){.size = {300, 2, 300}, .layers = LAYER_WRECK, .mask = LAYER_WRECK},
    });
}
