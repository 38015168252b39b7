void main() {
    float band = smoothstep(0.7, 1.0, sin(kiln_position.y * 14.0 + kiln_time * 6.0));
    kiln_output = vec4(kiln_color.rgb * power * (0.6 + 0.6 * band), kiln_color.a);
}
