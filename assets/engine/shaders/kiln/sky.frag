#include "view.glsl"

uniform vec4 kiln_settings[3]; // zenith and the sun's radius, horizon, ground
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 aside = (uv * 2.0 - 1.0) * (kiln_orthographic > 0.0 ? kiln_lens / kiln_lens.y * 0.5 : kiln_lens);
    vec3 ray = normalize(kiln_camera_right * aside.x + kiln_camera_up * aside.y - kiln_camera_back);
    float height = 1.0 - pow(max(1.0 - abs(ray.y), 0.0), ray.y > 0.0 ? 4.0 : 12.0);
    vec3 light = mix(kiln_settings[1].rgb, kiln_settings[ray.y > 0.0 ? 0 : 2].rgb, height);
    if (kiln_settings[0].w > 0.0) {
        float radii = distance(ray, kiln_to_sun) / kiln_settings[0].w;
        float disc = 1.0 - smoothstep(0.85, 1.0, radii), halo = 0.5 / (1.0 + radii * radii * 0.12);
        light += kiln_sun_color * (disc * 6.0 + halo) * smoothstep(-0.02, 0.01, ray.y);
    }
    pixel = vec4(light * kiln_target_scale, 1.0);
}
