// A shield, or with stripes a warning: clearer face on than at its edges.
void main() {
    float edge = 1.0 - abs(dot(kiln_normal, normalize(kiln_camera_position - kiln_position)));
    float band = step(0.5, fract((kiln_position.x + kiln_position.y + kiln_position.z) * 0.3 - kiln_time * 2.0));
    float shimmer = 0.08 * sin(dot(kiln_normal, vec3(19.0, 31.0, 7.0)) + kiln_time * 5.0);
    kiln_output.a *= mix(0.22 + shimmer + edge * edge, 0.45 + 0.55 * band, stripes);
}
