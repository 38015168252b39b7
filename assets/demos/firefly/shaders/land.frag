#include "air.glsl"
#include "kiln/lighting.glsl"

void main() {
#ifndef KILN_DEPTH_PASS
    vec3 flip = vec3(1.0, 1.0 - 2.0 * mirrored, 1.0), offset = kiln_position - kiln_camera_position;
    // Light comes through leaves, so they are shaded much as the ground is.
    kiln_normal = normalize(mix(kiln_normal * flip, vec3(0.0, 1.0, 0.0), thin));
    float shine = 1.0 - kiln_color.a;
    vec3 light = kiln_blinn_phong(kiln_color.rgb, vec3(0.0), 1.0);
    light += kiln_color.rgb * shine * (1.6 - night + shine * night * 3.0);

    // Haze thickens with distance, and mist lies low on the far water.
    float far = length(offset), mist = exp(-abs(kiln_position.y) * 0.16) * smoothstep(25.0, 130.0, far);
    float haze = 1.0 - exp(-far * 0.0019 - mist * 0.42);
    kiln_output = vec4(mix(light, air(offset * flip / far), haze), 1.0);
#endif
}
