// Black, as strong as the edge that a Sobel filter finds in colour, depth or normals.
#include "view.glsl"

uniform sampler2D kiln_source, kiln_extra, depth_map;
uniform vec4 kiln_settings; // the weights of colour, depth and normals; the width in pixels
in vec2 uv;
out vec4 pixel;

// Depth in a form that is linear across a flat surface on screen: 1 / distance, or the distance if orthographic.
float nearness(vec2 at) {
    float depth = texture(depth_map, at).r;
    return kiln_orthographic > 0.0 ? mix(kiln_near, kiln_far, depth) : mix(1.0 / kiln_near, 1.0 / kiln_far, depth);
}

void main() {
    // The filter marks both sides of an edge, so it reaches half the width to each.
    vec2 reach = max(round(kiln_settings.w / 2.0), 1.0) / kiln_view_size;
    vec3 color_x = vec3(0.0), color_y = color_x, normal_x = color_x, normal_y = color_x;
    vec2 slope = vec2(0.0);
    float here = nearness(uv), bend = 0.0, nearest = here;
    for (int i = 0; i < 9; i++) {
        vec2 cell = vec2(i % 3 - 1, i / 3 - 1), at = uv + cell * reach, weights = cell * (2.0 - abs(cell.yx)) / 4.0;
        if (kiln_settings.x > 0.0) {
            vec3 color = sqrt(min(texture(kiln_source, at).rgb / kiln_target_scale, 1.0));
            color_x += color * weights.x;
            color_y += color * weights.y;
        }
        if (kiln_settings.z > 0.0) {
            vec3 normal = texture(kiln_extra, at).xyz * 2.0;
            normal_x += normal * weights.x;
            normal_y += normal * weights.y;
        }
        float there = nearness(at);
        slope += there * weights;
        bend += there - here;
        nearest = kiln_orthographic > 0.0 ? min(nearest, there) : max(nearest, there);
    }
    // A floor seen at a low angle has a steep slope too, but unlike a step it does not bend.
    float step_size = min(length(slope), abs(bend) / 2.0) / (kiln_orthographic > 0.0 ? kiln_lens.y * 2.0 : nearest);
    vec3 edges = vec3(length(vec2(length(color_x), length(color_y))) * 4.0, step_size * 30.0,
                      length(vec2(length(normal_x), length(normal_y))) * 1.3);
    float ink = smoothstep(0.6, 1.0, kiln_brightest(edges * kiln_settings.xyz)) * min(kiln_settings.w, 1.0);

    float depth = kiln_orthographic > 0.0 ? nearest : 1.0 / nearest;
    vec2 aside = (uv * 2.0 - 1.0) * kiln_lens * (kiln_orthographic > 0.0 ? 1.0 : depth);
    // The far plane is the sky, whose gradient and sun are not outlined.
    float fade = depth > kiln_far * 0.99 ? 1.0 : kiln_fog_at(kiln_camera_position + vec3(aside, depth));
    pixel = vec4(0.0, 0.0, 0.0, ink * (1.0 - fade));
}
