#include "world/environment.h"

#include "core/array.h"
#include "core/error.h"
#include "core/values.h"
#include "frame/frame.h"
#include "frame/scene.h"
#include "kiln/light.h"
#include "kiln/math.h"
#include "kiln/picture.h"
#include "world/resources.h"
#include "world/system.h"

// The sun from (1, 2, 2), a cool light from all round, and a dark slate behind.
static FrameScene scene = {
    .lighting = {.to_sun = {1.0f / 3, 2.0f / 3, 2.0f / 3},
                 .sun_color = {1, 1, 1},
                 .ambient_sky = {0.2f, 0.22f, 0.27f},
                 .ambient_ground = {0.1f, 0.09f, 0.08f},
                 .normal_maps = 1},
    .clear_color = {0.01f, 0.012f, 0.02f},
    .exposure = 1,
    .antialiasing = true,
};

void environment_start(void) {
    scene.tone_mapping = feature_enabled("hdr");
}

void environment_submit(void) {
    FrameScene *record = frame_add(FRAME_SCENE, sizeof scene);
    *record = scene;
    record->lighting.time = (float)world_clock.draw_time;
    record->exposure *= world_canvas.brightness;
    record->width = world_canvas.width;
    record->height = world_canvas.height;
    record->pixel_ratio = world_canvas.pixel_ratio;
}

void kiln_light_sun(const kiln_sun_desc *desc) {
    kiln_sun_desc sun = desc ? *desc : (kiln_sun_desc){};
    float intensity = or_default(sun.intensity, 1), distance = or_default(sun.shadow_distance, 40);
    uint32_t size = sun.shadow_size ? sun.shadow_size : 2048;
    kiln_vec3 direction = vec3_is_unset(sun.direction) ? (kiln_vec3){-1, -2, -2} : sun.direction;
    if (!check_range("the length of direction", kiln_vec3_length(direction), 1e-6f, 1e9f) ||
        !check_color("color", sun.color) || !check_range("intensity", intensity, 0, 1e4f) ||
        !check_range("shadow_distance", distance, 0.1f, 1e5f) || !check_range("shadow_size", (float)size, 16, 4096) ||
        (sun.shadows && !feature_require("shadows")))
        return;
    direction = kiln_vec3_scale(kiln_vec3_normalize(direction), -1);
    memcpy(scene.lighting.to_sun, &direction, sizeof direction);
    color_to_linear(color_or_default(sun.color, (kiln_color){1, 1, 1, 1}), intensity, scene.lighting.sun_color);
    scene.shadow_distance = distance;
    scene.shadow_size = sun.shadows ? size : 0;
}

void kiln_light_ambient(kiln_color sky, kiln_color ground) {
    if (!check_color("sky", sky) || !check_color("ground", ground)) return;
    color_to_linear(sky, 1, scene.lighting.ambient_sky);
    color_to_linear(ground, 1, scene.lighting.ambient_ground);
}

void kiln_set_sky(const kiln_sky_desc *desc) {
    kiln_sky_desc sky = desc ? *desc : (kiln_sky_desc){};
    if (!feature_require("sky") || !check_color("zenith", sky.zenith) || !check_color("horizon", sky.horizon) ||
        !check_color("ground", sky.ground) || !check_range("sun_size", sky.sun_size, 0, 1))
        return;
    kiln_color horizon = color_or_default(sky.horizon, (kiln_color){0.75f, 0.85f, 0.95f, 1});
    color_to_linear(color_or_default(sky.zenith, (kiln_color){0.25f, 0.5f, 0.9f, 1}), 1, scene.sky.zenith);
    color_to_linear(horizon, 1, scene.sky.horizon);
    color_to_linear(color_or_default(sky.ground, horizon), 1, scene.sky.ground);
    scene.sky.sun_size = or_default(sky.sun_size, 0.03f);
    scene.sky_shown = !sky.hidden;
}

void kiln_set_fog(float near, float far, kiln_color color) {
    if (!feature_require("fog") || !check_color("color", color) || !check_range("near", near, 0, 1e9f) ||
        (far != 0 && !check_range("far", far, near + near / 1024 + 0.001f, 1e9f)))
        return;
    scene.lighting.fog_near = near;
    scene.lighting.fog_per_metre = far != 0 ? 1 / (far - near) : 0;
    color_to_linear(color, 1, scene.lighting.fog_color);
}

void kiln_set_clear_color(kiln_color color) {
    if (check_color("color", color)) color_to_linear(color, 1, scene.clear_color);
}

void kiln_picture_set_antialiasing(bool on) {
    scene.antialiasing = on;
}

void kiln_picture_set_tone_mapping(bool on) {
    if (!on || feature_require("hdr")) scene.tone_mapping = on;
}

void kiln_picture_set_exposure(float exposure) {
    if (check_range("exposure", exposure, 0, 1e4f)) scene.exposure = exposure;
}

void kiln_picture_set_bloom(const kiln_bloom_desc *desc) {
    kiln_bloom_desc bloom = desc ? *desc : (kiln_bloom_desc){};
    if (!feature_require("bloom") || !check_range("strength", bloom.strength, 0, 100) ||
        !check_range("threshold", bloom.threshold, 0, 1e4f))
        return;
    scene.bloom_strength = or_default(bloom.strength, 0.6f);
    scene.bloom_threshold = or_default(bloom.threshold, 1);
}

void kiln_picture_set_contours(const kiln_contours_desc *desc) {
    kiln_contours_desc lines = desc ? *desc : (kiln_contours_desc){};
    if (!feature_require("contours") || !check_range("color", lines.color, 0, 100) ||
        !check_range("depth", lines.depth, 0, 100) || !check_range("normal", lines.normal, 0, 100) ||
        !check_range("width", lines.width, 0, 16))
        return;
    scene.contours.color = lines.color;
    scene.contours.depth = lines.depth;
    scene.contours.normal = lines.normal;
    scene.contours.width = or_default(lines.width, 1);
}

void kiln_picture_set_cel_levels(uint32_t levels) {
    if ((!levels || feature_require("cel")) && check_range("levels", (float)levels, 0, 255))
        scene.lighting.cel_levels = (float)levels;
}

void kiln_picture_set_normal_maps(bool on) {
    scene.lighting.normal_maps = on;
}

void kiln_picture_set_wireframe(bool on) {
    if (!on || feature_require("wireframe")) scene.wireframe = on;
}

void kiln_picture_add_pass(kiln_material material) {
    const EffectHeader *effect = material_effect(material);
    if (!effect || !feature_require("post")) return;
    if (effect->kind != EFFECT_POST) {
        fail("a pass needs the material of an effect with kind = \"post\"");
        return;
    }
    // Adding it again moves it to the end, so a scene that restarts does not stack its passes.
    kiln_picture_remove_pass(material);
    if (scene.pass_count == FRAME_MAX_PASSES) {
        fail("too many passes: the limit is %d", FRAME_MAX_PASSES);
        return;
    }
    material_retain(scene.passes[scene.pass_count++] = material_slot(material), 1);
}

void kiln_picture_remove_pass(kiln_material material) {
    uint16_t slot = material_slot(material);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < scene.pass_count; i++) {
        if (scene.passes[i] == slot)
            material_retain(slot, -1);
        else
            scene.passes[kept++] = scene.passes[i];
    }
    scene.pass_count = kept;
}
