// What the C scenes share.
#pragma once

#include <kiln.h>
#include <math.h>
#include <stdio.h>

// The harness sets it to 10 to run a scene with ten times the load.
#ifndef SCALE
#define SCALE 1
#endif

#define TAU 6.283185307179586

// C leaves the order of calls within an initialiser open, so draw one value a statement.
static inline double next_random(double low, double high) {
    static uint32_t state = 1;
    state = 1664525 * state + 1013904223;
    return low + (high - low) * state / 4294967296.0;
}

static inline kiln_vec3 random_point(kiln_vec3 low, kiln_vec3 high) {
    kiln_vec3 point;
    point.x = next_random(low.x, high.x);
    point.y = next_random(low.y, high.y);
    point.z = next_random(low.z, high.z);
    return point;
}

static inline kiln_mesh prism(int k) {
    char name[32];
    snprintf(name, sizeof name, "meshes/prism%d", k);
    return kiln_mesh_load(name);
}

static inline kiln_material paint(int m) {
    char name[32];
    snprintf(name, sizeof name, "materials/paint%d", m);
    return kiln_material_load(name);
}

static inline kiln_object set_stage(kiln_camera_desc camera) {
    kiln_picture_set_antialiasing(false);
    kiln_set_clear_color((kiln_color){0.1f, 0.1f, 0.15f, 1});
    kiln_light_ambient((kiln_color){0, 0, 0, 1}, (kiln_color){0, 0, 0, 1});
    if (camera.far == 0) camera.far = 200;
    return kiln_camera_perspective(&camera);
}
