// Places a copy of a square, or of the emitter's meshes, on a particle.
#include "view.glsl"
#include "particles.glsl"

layout(location = 0) in vec4 corner; // and the number of its copy
uniform highp usampler2D kiln_source;
uniform vec4 kiln_settings; // particles in an instance, and in all

out vec4 color;
out vec3 uv_and_fog;

#ifdef MESHES
layout(location = 1) in vec4 corner_color;
layout(location = 2) in vec4 corner_normal; // and the number of its mesh
layout(location = 3) in vec2 corner_uv;
out vec3 kiln_from_camera;
out vec3 smooth_normal;
#else
// A puff of smoke has no side that faces a light: it takes half of each.
vec3 light_at(vec3 position) {
    vec3 light = (kiln_ambient_sky + kiln_ambient_ground + kiln_sun_color) * 0.5;
#ifdef KILN_FEATURE_POINT_LIGHTS
    for (int i = 0; i < int(kiln_light_count * lit); i++) {
        vec4 place = kiln_lights[i * 2];
        vec3 offset = (place.xyz - position) / place.w;
        float fade = max(1.0 - dot(offset, offset), 0.0);
        light += kiln_lights[i * 2 + 1].rgb * (fade * fade * 0.5);
    }
#endif
    return mix(vec3(1.0), light, lit);
}
#endif

void main() {
    int index = gl_InstanceID * int(kiln_settings.x) + int(corner.w), last = int(kiln_settings.y) - 1;
    ivec2 at = ivec2((min(index, last) & 1023) * 3, min(index, last) >> 10);
    uvec4 place = texelFetch(kiln_source, at, 0), look = texelFetch(kiln_source, at + ivec2(1, 0), 0);
    vec3 position = uintBitsToFloat(place.xyz);
    float size = index > last ? 0.0 : unpackHalf2x16(place.w).x, angle = float(look.w & 0xffffu) * (TURN / 65536.0);
    color = vec4(unpackHalf2x16(look.x), unpackHalf2x16(look.y));
#ifdef MESHES
    vec4 chance = random((look.w >> 16) + 0x30000000u);
    vec4 rotation = vec4(direction_at(chance.x * 2.0 - 1.0, chance.y) * sin(angle / 2.0), cos(angle / 2.0));
    size *= float(floor(chance.z * mesh_count) == corner_normal.w);
    position += rotate(rotation, corner.xyz) * size;
    kiln_from_camera = position - kiln_camera_position;
    smooth_normal = rotate(rotation, corner_normal.xyz / 32767.0);
    color *= vec4(kiln_to_linear(corner_color.rgb), corner_color.a);
    uv_and_fog.xy = corner_uv;
#else
    vec2 across = vec2(size, 0.0);
    if (angle != 0.0)
        across = vec2(cos(angle), sin(angle)) * size;
    vec2 up = vec2(-across.y, across.x);
#ifdef KILN_FEATURE_PARTICLE_STREAKS
    if (stretch > 0.0 && size > 0.0) {
        vec3 velocity = uintBitsToFloat(texelFetch(kiln_source, at + ivec2(2, 0), 0).xyz);
        vec2 streak = vec2(dot(velocity, kiln_camera_right), dot(velocity, kiln_camera_up)) * stretch + vec2(0.0, 1e-9);
        up = normalize(streak) * size;
        across = vec2(up.y, -up.x);
        up += streak;
    }
#endif
    vec2 offset = across * corner.x + up * corner.y;
    position += kiln_camera_right * offset.x + kiln_camera_up * offset.y;
    if (lit > 0.0)
        color.rgb *= light_at(position);
    uv_and_fog.xy = vec2(0.5 + corner.x, 0.5 - corner.y);
#endif
    uv_and_fog.z = kiln_fog_at(position);
    gl_Position = size > 0.0 ? kiln_view_projection * vec4(position, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
}
