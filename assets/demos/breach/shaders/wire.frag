#include "kiln/lighting.glsl"

void main() {
    kiln_output.rgb = kiln_blinn_phong(kiln_color.rgb, vec3(0.1), 20.0);
}
