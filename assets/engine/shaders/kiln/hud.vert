// A FrameQuad of frame/hud.h for each instance.
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 uv_rect;
layout(location = 2) in vec3 shape; // radius, outline, angle
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 outline_color;
layout(location = 5) in vec4 clip;
layout(location = 6) in vec2 source; // the kind, and an image's unit

uniform vec2 canvas;

out vec4 v_position; // from the quad's centre along its own axes, and on the canvas
out vec2 v_uv;
flat out vec4 v_shape; // half size, radius, outline
flat out vec4 v_color, v_outline_color, v_clip;
flat out ivec2 v_source;

void main() {
    vec2 half_size = rect.zw * 0.5;
    // A turned edge is smoothed into the pixels beyond it.
    vec2 local = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (half_size + (shape.z == 0.0 ? 0.0 : 1.0));
    vec2 turn = shape.z == 0.0 ? vec2(1, 0) : vec2(cos(shape.z), sin(shape.z));
    vec2 pixel = rect.xy + half_size + mat2(turn.x, turn.y, -turn.y, turn.x) * local;
    v_position = vec4(local, pixel);
    v_uv = mix(uv_rect.xy, uv_rect.zw, local / max(rect.zw, 0.001) + 0.5);
    v_shape = vec4(half_size, min(shape.x, min(half_size.x, half_size.y)), shape.y);
    v_color = color;
    v_outline_color = outline_color;
    v_clip = clip;
    v_source = ivec2(source);
    gl_Position = vec4((pixel / canvas * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
