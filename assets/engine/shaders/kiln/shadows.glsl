// How much of a light reaches a point: 0 in full shadow, 1 in the open.
// Each look-up is moved out along the normal by as much as the filter's width needs at that slope. Unlike a bias in
// depth, that cures acne without parting a shadow from the foot of its caster.
#if defined(KILN_FEATURE_SHADOWS) && !defined(KILN_DEPTH_PASS)
uniform highp sampler2DArrayShadow kiln_sun_shadow;

// The light, and how far inside the cascade the point is, from 0 at its edge to 1.
vec2 kiln_sun_cascade(int cascade, vec3 normal) {
    float facing = dot(normal, kiln_to_sun);
    vec3 lift = normal * (0.4 + 2.6 * sqrt(max(1.0 - facing * facing, 0.0))) + kiln_to_sun * 0.3;
    vec3 at = vec4(kiln_position + lift * kiln_sun_shadow_texels[cascade], 1.0) * kiln_sun_shadow_transforms[cascade];
    vec3 outward = abs(at - 0.5);
    float inside = clamp(min(0.49 - max(outward.x, outward.y), (0.5 - outward.z) * 8.0) * 25.0, 0.0, 1.0);
    float light = 0.0;
    for (int i = 0; i < 9 && inside > 0.0; i++) {
        vec2 offset = vec2(i % 3 - 1, i / 3 - 1) * kiln_sun_shadow_step;
        light += textureGrad(kiln_sun_shadow, vec4(at.xy + offset, cascade, at.z), vec2(0.0), vec2(0.0));
    }
    return vec2(light / 9.0, inside);
}

float kiln_sun_visibility(vec3 normal) {
    if (kiln_sun_shadow_step == 0.0)
        return 1.0;
    float light = 0.0, rest = 1.0;
    for (int cascade = 0; cascade < 2 && rest > 0.0; cascade++) {
        vec2 found = kiln_sun_cascade(cascade, normal);
        light += found.x * found.y * rest;
        rest *= 1.0 - found.y;
    }
    return light + rest;
}
#else
float kiln_sun_visibility(vec3 normal) {
    return 1.0;
}
#endif

#if defined(KILN_FEATURE_POINT_SHADOWS) && !defined(KILN_DEPTH_PASS)
uniform highp samplerCubeShadow kiln_point_shadow;

float kiln_point_visibility(vec3 to_light, vec3 normal) {
    float texel = kiln_brightest(abs(to_light)) * kiln_point_shadow_step;
    vec3 toward = normalize(to_light);
    float facing = dot(normal, toward);
    vec3 ray = (normal * (1.0 + 2.6 * sqrt(max(1.0 - facing * facing, 0.0))) + toward * 0.3) * texel - to_light;
    vec3 across = normalize(cross(toward, abs(toward.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0))) * texel;
    vec3 along = cross(toward, across);
    float light = 0.0;
    for (int i = 0; i < 9; i++) {
        vec3 tap = ray + across * float(i % 3 - 1) + along * float(i / 3 - 1);
        float depth = kiln_point_shadow_depth.x + kiln_point_shadow_depth.y / kiln_brightest(abs(tap));
        light += texture(kiln_point_shadow, vec4(tap, depth));
    }
    return light / 9.0;
}
#else
float kiln_point_visibility(vec3 to_light, vec3 normal) {
    return 1.0;
}
#endif
