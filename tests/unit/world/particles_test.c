#include "support/stage.h"

#include "core/memory.h"
#include "frame/particles.h"
#include "pack/emitter_format.h"
#include "render/intake.h"
#include "world/object.h"
#include "world/scene.h"
#include "world/world.h"

#include <math.h>

static FrameSwarm swarms[8];
static FrameBirths last_births;
static uint32_t births_sent;
static kiln_object jumper;

void kiln_update(float) {
    if (jumper.id) kiln_object_teleport(jumper, (kiln_vec3){0, 100, 0});
    jumper.id = 0;
}

static void take_swarm(const void *record, uint32_t) {
    swarms[((const FrameSwarm *)record)->slot] = *(const FrameSwarm *)record;
}

static void take_births(const void *record, uint32_t) {
    last_births = *(const FrameBirths *)record;
    births_sent++;
}

static void add_emitter(const char *name, EmitterHeader emitter, float shortest, float longest) {
    emitter.block = (EmitterBlock){.life = {shortest, longest}, .color_count = 1, .size_count = 1};
    emitter.capacity = emitter.capacity ? emitter.capacity : EMITTER_MAX_PARTICLES;
    stage_add(ASSET_EMITTER, name, &emitter, sizeof emitter);
}

static int setup(void **state) {
    add_emitter("steady", (EmitterHeader){.rate = 100, .inherit = 0.5f}, 2, 2);
    add_emitter("varied", (EmitterHeader){.rate = 7777}, 0.2f, 0.7f);
    add_emitter("timed", (EmitterHeader){.rate = 40, .burst = 5, .duration = 0.26f}, 9, 9);
    add_emitter("capped", (EmitterHeader){.burst = 30, .capacity = 100}, 1, 1);
    add_emitter("backwards", (EmitterHeader){}, 2, 1);
    stage_add(ASSET_EMITTER, "short", "short", 5);
    render_handlers[FRAME_EMITTERS] = take_swarm;
    render_handlers[FRAME_PARTICLE_SPAWNS] = take_births;
    return stage_setup(state);
}

static int clear(void **state) {
    object_spawn_scene = 0;
    scene_announce(0, SCENE_ENDED);
    return stage_clear(state);
}

static void steps(int count) {
    while (count--) world_step();
}

static uint32_t living(void) {
    return kiln_particles_count((kiln_emitter){});
}

static kiln_object source_of(const char *name) {
    return kiln_particles_source(kiln_emitter_load(name), NULL);
}

static void births_do_not_depend_on_the_display(void **state) {
    static const int rates[] = {24, 60, 144};
    for (int i = 0; i < 3; i++) {
        world_step();
        source_of("steady");
        for (int frame = 0; frame < rates[i] * 3 / 2; frame++) {
            world_advance(1.0 / rates[i]);
            world_submit();
        }
        assert_int_equal(living(), 150);
        assert_int_equal(swarms[0].end - swarms[0].first, 150);
        kiln_set_paused(true);
        steps(200);
        assert_int_equal(living(), 150);
        clear(state);
    }
}

static void the_count_agrees_with_following_each_particle(void **) {
    const EmitterHeader *emitter = (const EmitterHeader *)asset_get(asset_find(ASSET_EMITTER, "varied"))->data;
    world_submit();
    uint32_t first = swarms[0].end;
    source_of("varied");
    for (int step = 1; step <= 70; step++) {
        world_step();
        uint32_t expected = 0;
        for (uint32_t i = 0; (i + 1) * 60 <= 7777u * (uint32_t)step; i++)
            expected += step / 60.0 - (i + 1) / 7777.0 < emitter_life(emitter, first + i);
        assert_in_range(living(), expected - 1, expected + 1);
    }
    assert_in_range(living(), 3490, 3510);
}

static void a_moving_source_leaves_an_even_trail_but_not_across_a_teleport(void **) {
    kiln_object carrier = kiln_spawn(&(kiln_object_desc){.velocity = {60, 0, 0}, .scale = {9, 9, 9}});
    kiln_particles_source(kiln_emitter_load("steady"), &(kiln_source_desc){.parent = carrier, .rate = 240});
    steps(3);
    world_submit();
    assert_vec3_near(last_births.position, 2.25, 0, 0, 1e-4);
    assert_vec3_near(last_births.stride, 0.25, 0, 0, 1e-4);
    assert_vec3_near(last_births.velocity, 30, 0, 0, 1e-3);
    assert_float_equal(last_births.scale, 1, 0);
    jumper = carrier;
    world_step();
    world_submit();
    assert_vec3_near(last_births.position, 1, 100, 0, 1e-4);
    assert_vec3_near(last_births.stride, 0, 0, 0, 0);
}

static void a_source_starts_stops_and_bursts(void **) {
    kiln_object source = kiln_particles_source(kiln_emitter_load("timed"), &(kiln_source_desc){.stopped = true});
    steps(5);
    assert_int_equal(living(), 0);
    kiln_object_set_emitting(source, true);
    steps(30);
    assert_int_equal(living(), 5 + 10);
    assert_false(kiln_object_emitting(source));
    kiln_object_burst(source, 0);
    kiln_object_burst(source, 100);
    steps(1);
    assert_int_equal(living(), 120);
    kiln_object_set_visible(source, false);
    kiln_object_set_emitting(source, true);
    steps(5);
    kiln_object_destroy(source);
    steps(5);
    assert_int_equal(living(), 120);
    kiln_particles_clear(kiln_emitter_load("steady"));
    assert_int_equal(living(), 120);
    kiln_particles_clear(kiln_emitter_load("timed"));
    assert_int_equal(living(), 0);
}

static void bursts_need_no_objects_and_keep_to_the_capacity(void **) {
    uint32_t objects = object_count;
    for (int i = 1; i <= 1000; i++) {
        kiln_particles_burst(kiln_emitter_load("capped"), (kiln_vec3){}, NULL);
        assert_int_equal(living(), i < 4 ? 30 * i : 100);
    }
    births_sent = 0;
    world_submit();
    assert_in_range(births_sent, 4, 8);
    assert_int_equal(object_count, objects);
    steps(62);
    assert_int_equal(living(), 0);
}

static void many_steps_send_only_the_living_and_allocate_nothing(void **) {
    source_of("steady");
    steps(200);
    world_submit();
    uint32_t allocations = memory_allocations;
    births_sent = 0;
    steps(6000);
    world_submit();
    assert_in_range(births_sent, 120, 122);
    assert_int_equal(memory_allocations, allocations);
}

static void particles_wait_and_go_with_their_scene(void **) {
    kiln_emitter steady = kiln_emitter_load("steady");
    object_spawn_scene = 3;
    kiln_particles_burst(steady, (kiln_vec3){}, &(kiln_burst_desc){.count = 7});
    steps(60);
    world_submit();
    double time = swarms[0].time;
    scene_announce(3, SCENE_SUSPENDED);
    steps(600);
    world_submit();
    assert_int_equal(living(), 0);
    assert_int_equal(swarms[0].layers, 0);
    scene_announce(3, SCENE_RESUMED);
    steps(30);
    world_submit();
    assert_int_equal(living(), 7);
    assert_float_equal((swarms[0].time - time), 0.5, 1e-6);
    scene_announce(3, SCENE_ENDED);
    world_submit();
    assert_int_equal(living(), 0);
    assert_int_equal(swarms[0].emitter, 0);
}

static void bad_input_is_refused(void **) {
    kiln_emitter_load("short");
    assert_error_has("\"short\" is damaged");
    kiln_emitter_load("backwards");
    assert_error_has("damaged");
    kiln_particles_source((kiln_emitter){12345}, NULL);
    assert_error_has("not an emitter");
    kiln_particles_burst(kiln_emitter_load("steady"), (kiln_vec3){NAN, 0, 0}, NULL);
    assert_error_has("position");
    kiln_object_burst(source_of("steady"), UINT32_MAX);
    assert_error_has("at most 2097152");
    kiln_object_set_emission_rate(source_of("steady"), INFINITY);
    assert_error_has("rate");
    kiln_object_set_emitting(stage_box((kiln_vec3){}), true);
    assert_error_has("not a source");
    for (int i = 0; i <= MAX_PARTICLE_OBSTACLES; i++) {
        assert_false(error_pending);
        kiln_object_set_particle_obstacle(stage_box((kiln_vec3){}), KILN_OBSTACLE_BOX);
    }
    assert_error_has("limit is 64");
    assert_int_equal(living(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(births_do_not_depend_on_the_display, clear),
        cmocka_unit_test_teardown(the_count_agrees_with_following_each_particle, clear),
        cmocka_unit_test_teardown(a_moving_source_leaves_an_even_trail_but_not_across_a_teleport, clear),
        cmocka_unit_test_teardown(a_source_starts_stops_and_bursts, clear),
        cmocka_unit_test_teardown(bursts_need_no_objects_and_keep_to_the_capacity, clear),
        cmocka_unit_test_teardown(many_steps_send_only_the_living_and_allocate_nothing, clear),
        cmocka_unit_test_teardown(particles_wait_and_go_with_their_scene, clear),
        cmocka_unit_test_teardown(bad_input_is_refused, clear),
    };
    return cmocka_run_group_tests(tests, setup, NULL);
}
