#include "waves.glsl"

void main() {
    kiln_position.y += waves(0, SWELL_LAYERS, kiln_position.xz, 0.0).x;
}
