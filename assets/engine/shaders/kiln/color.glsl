vec3 kiln_to_linear(vec3 srgb) {
    return mix(srgb / 12.92, pow(max(srgb + 0.055, 0.0) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

vec3 kiln_to_srgb(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

float kiln_brightest(vec3 color) {
    return max(color.r, max(color.g, color.b));
}
