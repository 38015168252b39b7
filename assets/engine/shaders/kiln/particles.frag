#include "view.glsl"
#include "particles.glsl"

uniform sampler2D image;    // on unit 0, as every sampler is until told otherwise
uniform vec4 kiln_settings; // the third is the alpha that an opaque particle stores, or negative if it blends

in vec4 color;
in vec3 uv_and_fog;
layout(location = 0) out vec4 pixel;

#ifdef MESHES
in vec3 kiln_from_camera;
in vec3 smooth_normal;
vec3 kiln_position, kiln_normal;
vec4 kiln_tangent;
vec2 kiln_uv;
#include "lighting.glsl"
#endif

void main() {
    pixel = color * texture(image, uv_and_fog.xy);
#ifdef MESHES
    kiln_position = kiln_camera_position + kiln_from_camera;
    vec3 facet = cross(dFdx(kiln_from_camera), dFdy(kiln_from_camera));
    kiln_normal = dot(smooth_normal, smooth_normal) > 0.01 ? (gl_FrontFacing ? smooth_normal : -smooth_normal) : facet;
    kiln_normal *= inversesqrt(max(dot(kiln_normal, kiln_normal), 1e-36));
    if (lit > 0.0)
        pixel.rgb = kiln_blinn_phong(pixel.rgb, vec3(0.0), 1.0);
#endif
    bool is_opaque = kiln_settings.z >= 0.0;
    if (is_opaque && pixel.a < 0.5)
        discard;
    pixel.rgb = min(mix(pixel.rgb, kiln_fog_color * fog_share, uv_and_fog.z), 1e4) * kiln_target_scale;
    pixel.a = is_opaque ? kiln_settings.z : pixel.a;
}
