out vec3 in_stone;

// The pattern sticks to the object, and keeps its size in metres however that is scaled.
void main() {
    vec3 scale = vec3(length(kiln_model[0]), length(kiln_model[1]), length(kiln_model[2]));
    in_stone = mix(kiln_local_position * scale, kiln_position, fixed_to_world);
}
