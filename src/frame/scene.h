// Frame records for what surrounds the draws. They are sent whole in every frame. Colours are linear.
#pragma once

#include "core/affine.h"

// Laid out as the middle of the KilnView block in kiln/view.glsl, into which it is copied.
typedef struct {
    float to_sun[3], time;
    float sun_color[3], cel_levels;
    float ambient_sky[3], normal_maps;
    float ambient_ground[3], fog_near;
    float fog_color[3], fog_per_metre;
} FrameLighting;

#define FRAME_MAX_PASSES 16

typedef struct {
    FrameLighting lighting;
    float clear_color[3];
    struct {
        float zenith[3], sun_size;
        float horizon[4], ground[4];
    } sky;
    float shadow_distance;
    uint32_t shadow_size; // of the sun's map; 0: it casts none
    float exposure;
    float bloom_strength, bloom_threshold;
    struct {
        float color, depth, normal, width;
    } contours;
    uint16_t passes[FRAME_MAX_PASSES]; // materials
    uint32_t pass_count;
    uint32_t width, height; // of the canvas, in pixels
    float pixel_ratio;
    bool sky_shown, antialiasing, tone_mapping, wireframe;
} FrameScene;

// The record is a list, which adds to the frame's lights.
typedef struct {
    kiln_vec3 position;
    float range;
    float color[3];
    float shadow_size; // 0: it casts none
} FrameLight;

typedef struct {
    Affine pose;       // without scale; the camera faces its -Z
    float half_height; // of the picture: at a distance of 1, or anywhere if orthographic; 0: there is no camera
    float near, far;
    bool orthographic;
} FrameCamera;

// The record is a list, which adds to the frame's views. They are drawn in order.
typedef struct {
    FrameCamera camera;
    int32_t x, y, width, height; // pixels from the top left
    uint16_t target;             // a texture, or 0 for the canvas
    uint8_t layers;
} FrameView;
