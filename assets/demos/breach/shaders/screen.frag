float random(vec2 cell) {
    return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
}

void main() {
    vec2 place = kiln_uv * vec2(26.0, 10.0) + vec2(-1.0, mod(floor(kiln_time * 3.0), 200.0));
    vec2 cell = floor(place), within = fract(place);
    float typed = step(0.0, cell.x) * step(cell.x, 5.0 + 18.0 * random(cell.yy)) * step(0.2, random(cell));
    float letter = typed * step(0.2, within.x) * step(abs(within.y - 0.5), 0.22);
    kiln_output.rgb = kiln_color.rgb * (0.06 + 1.8 * letter);
}
