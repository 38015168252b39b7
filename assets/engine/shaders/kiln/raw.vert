// The vertex shader of a raw effect that names none: one triangle over the whole target, at the far plane.
layout(location = 0) in vec2 corner;
out vec2 uv;

void main() {
    uv = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 1.0, 1.0);
}
