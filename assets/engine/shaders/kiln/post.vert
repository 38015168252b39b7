// The vertex shader of a post effect that names none.
void main() {
}
