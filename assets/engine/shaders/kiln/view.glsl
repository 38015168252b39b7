// The camera and the lights of the view being drawn. Colours are linear. It matches ViewBlock in render/passes.h.
precision highp float;
precision highp int;
precision highp sampler2D;

layout(std140) uniform KilnView {
    mat4 kiln_view_projection;
    vec3 kiln_camera_position;
    float kiln_orthographic; // 1 or 0
    vec3 kiln_camera_right;
    float kiln_near;
    vec3 kiln_camera_up;
    float kiln_far;
    vec3 kiln_camera_back;
    float kiln_target_scale; // light is stored times this
    vec2 kiln_view_size;     // pixels
    vec2 kiln_lens;          // half the picture's size, at a distance of 1
    vec3 kiln_to_sun;
    float kiln_time; // seconds of game time
    vec3 kiln_sun_color;
    float kiln_cel_levels;
    vec3 kiln_ambient_sky;
    float kiln_normal_maps;
    vec3 kiln_ambient_ground;
    float kiln_fog_near;
    vec3 kiln_fog_color;
    float kiln_fog_per_metre;
    mat3x4 kiln_sun_shadow_transforms[2];
    vec2 kiln_sun_shadow_texels; // metres
    float kiln_sun_shadow_step;  // a texel in the map's own units; 0 if the sun casts none
    float kiln_light_count;
    vec2 kiln_point_shadow_depth;
    float kiln_point_shadow_step;
#ifdef KILN_FEATURE_POINT_LIGHTS
    vec4 kiln_lights[128]; // in pairs: position and range; colour, and more than 0 if it casts shadows
#endif
};

// How much of the fog's colour a point of the world takes.
float kiln_fog_at(vec3 position) {
#ifdef KILN_FEATURE_FOG
    return clamp((distance(position, kiln_camera_position) - kiln_fog_near) * kiln_fog_per_metre, 0.0, 1.0);
#else
    return 0.0;
#endif
}

#include "color.glsl"
