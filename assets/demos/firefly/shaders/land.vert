void main() {
    float gust = sin(kiln_time * 1.4 + kiln_position.x * 0.5 + kiln_position.z * 0.3);
    kiln_position.x += gust * sway * kiln_local_position.y;
    kiln_position.x += mirrored * sin(kiln_time * 1.5 + kiln_position.y * 3.0) * min(-kiln_position.y * 0.05, 0.12);
}
