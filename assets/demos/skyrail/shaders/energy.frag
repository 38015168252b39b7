// A hot core inside a rim of the object's tint.
void main() {
    float facing = dot(kiln_normal, normalize(kiln_camera_position - kiln_position));
    kiln_output.rgb = mix(kiln_color.rgb, core, smoothstep(0.78, 0.92, facing)) * 1.3;
    kiln_glow = 0.8;
}
