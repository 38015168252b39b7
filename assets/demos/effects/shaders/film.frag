void main() {
    vec2 offset = kiln_uv - 0.5;
    float outward = dot(offset, offset);
    vec2 shift = offset * outward * fringe * 2.0;
    vec3 light = vec3(kiln_sample(kiln_uv - shift).r, kiln_color.g, kiln_sample(kiln_uv + shift).b);
    kiln_output.rgb = light * (1.0 - vignette * outward) + shadow_color;
}
