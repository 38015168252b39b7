// The vertex shader of a surface effect that names none: the engine has already done all there is to do.
void main() {
}
