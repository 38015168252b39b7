// Each layer is shorter, lower and slower than the last, and runs a golden angle round from it, so that the pattern
// never lines up. The first few move vertices; the rest are ripples that only bend the light.
const int SWELL_LAYERS = 4;

// The height at a place in the world, and its slopes along X and Z. `blur` is the metres that one sample stands for.
vec3 wave_layer(int layer, vec2 place, float blur) {
    float n = float(layer), shrink = pow(0.68, n);
    float number = 6.2831853 / (wavelength * shrink);
    vec2 along = vec2(cos(n * 2.4), sin(n * 2.4)), across = vec2(-along.y, along.x) * 0.37;
    // Waves in deep water travel at the square root of their length.
    float time = kiln_time * wave_speed * sqrt(number);
    float a = dot(place, along) * number - time + n * 1.7, b = dot(place, across) * number + time * 0.3;
    float height = wave_height * 0.4 * shrink * (1.0 - smoothstep(0.4, 2.0, blur * number));
    vec2 slopes = (along * cos(a) * cos(b) - across * sin(a) * sin(b)) * number;
    return vec3(sin(a) * cos(b), slopes) * height;
}

vec3 waves(int first, int end, vec2 place, float blur) {
    vec3 sum = vec3(0.0);
    for (int layer = first; layer < end; layer++)
        sum += wave_layer(layer, place, blur);
    return sum;
}
