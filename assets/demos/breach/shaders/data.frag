void main() {
    vec3 p = abs(kiln_local_position) * 2.0;
    // The middle one of the three: how far from the centre of this face.
    float ring = max(min(p.x, p.y), min(max(p.x, p.y), p.z));
    float edge = smoothstep(0.9, 0.94, ring);
    float ripple = smoothstep(0.6, 0.9, sin(ring * 16.0 - kiln_time * 3.0)) * (1.0 - ring);
    float shade = 0.22 + 0.1 * kiln_normal.y + 0.05 * kiln_normal.x;
    vec3 frame = (kiln_color.rgb + 0.06) * edge * mix(0.8 + 0.4 * sin(kiln_time * 4.0), 2.6, fill);
    kiln_output.rgb = frame + kiln_color.rgb * fill * (shade + 1.6 * ripple);
}
