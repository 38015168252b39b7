void main() {
    float slack = max(5.2 - kiln_position.y, 0.0) * 0.05;
    kiln_position.xz += slack * sin(kiln_time * vec2(1.1, 0.8) + kiln_position.zx * 0.7);
}
