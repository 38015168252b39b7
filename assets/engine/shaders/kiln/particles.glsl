// What the particle shaders share. A particle is three texels:
//   place:  position; size and its source's scale, as half floats. The size is 0 unless it is alive.
//   look:   linear red and green; blue and alpha; its source's tint; its angle in 65536ths of a turn, and a seed.
//   motion: velocity; age.

// EmitterBlock in pack/emitter_format.h.
layout(std140) uniform KilnFeature {
    vec3 extent;
    float shape;
    vec3 velocity_low;
    float speed_low;
    vec3 velocity_high;
    float speed_high;
    vec3 gravity;
    float drag;
    vec2 life, spin;
    float cone_cosine, size_variation, shade_variation, stretch;
    float bounce, friction, lit, fog_share;
    float color_count, size_count, mesh_count, unused;
    vec4 colors[8];
    vec4 sizes[2];
};

const float TURN = 6.2831853;

// Four numbers from 0 to 1.
vec4 random(uint seed) {
    uvec4 bits = (seed * 4u + uvec4(1, 2, 3, 4)) * 0x9e3779b9u;
    bits = (bits ^ bits >> 16) * 0x85ebca6bu;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35u;
    return vec4(bits >> 8) / 16777216.0;
}

// A direction at this height, and this fraction of a turn round Y.
vec3 direction_at(float height, float turn) {
    float reach = sqrt(max(1.0 - height * height, 0.0));
    return vec3(reach * cos(turn * TURN), height, reach * sin(turn * TURN));
}

vec3 rotate(vec4 quaternion, vec3 v) {
    return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}
