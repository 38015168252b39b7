// Nothing is rasterised, but a program needs both stages.
out vec4 pixel;

void main() {
    pixel = vec4(0.0);
}
