#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 color;

out vec4 v_color;

void main() {
    v_color = vec4(kiln_to_linear(color.rgb) * kiln_target_scale, color.a);
    // A little nearer along the line of sight, so that a line that lies on a surface shows.
    vec3 to_camera = kiln_orthographic > 0.0 ? kiln_camera_back * kiln_lens.y : kiln_camera_position - position;
    gl_Position = kiln_view_projection * vec4(position + to_camera * 0.004, 1);
}
