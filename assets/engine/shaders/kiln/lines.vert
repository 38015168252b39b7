#include "view.glsl"

layout(location = 0) in vec3 from;
layout(location = 1) in vec4 color;
layout(location = 2) in vec3 to;

out vec4 v_color;

// A little nearer along the line of sight, so that a line that lies on a surface shows.
vec4 project(vec3 position) {
    vec3 to_camera = kiln_orthographic > 0.0 ? kiln_camera_back * kiln_lens.y : kiln_camera_position - position;
    return kiln_view_projection * vec4(position + to_camera * 0.004, 1);
}

void main() {
    v_color = vec4(kiln_to_linear(color.rgb) * kiln_target_scale, color.a);
    vec4 own = project(gl_VertexID == 0 ? from : to), other = project(gl_VertexID == 0 ? to : from);
    // Software renderers lose a line that runs behind the camera, so it is cut at the near plane here.
    float ahead = own.z + own.w, other_ahead = other.z + other.w;
    gl_Position = ahead < 0.0 && other_ahead > 0.0 ? mix(own, other, ahead / (ahead - other_ahead)) : own;
}
