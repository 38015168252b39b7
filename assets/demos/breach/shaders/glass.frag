void main() {
    float rim = 1.0 - abs(dot(kiln_normal, normalize(kiln_camera_position - kiln_position)));
    float ends = pow(abs(kiln_uv.y * 2.0 - 1.0), 4.0);
    kiln_output = vec4(kiln_color.rgb, kiln_color.a * (0.15 + rim * rim * rim + 0.4 * ends));
}
