// The real entry points of a surface effect, wrapped round the author's.
#ifdef KILN_VERTEX
mat4x3 kiln_transform_of(int slot, bool is_pose) {
    ivec2 at = ivec2((slot & 255) * 3, slot >> 8);
    vec4 first = texelFetch(kiln_transforms, at, 0), q = texelFetch(kiln_transforms, at + ivec2(1, 0), 0);
    vec4 last = texelFetch(kiln_transforms, at + ivec2(2, 0), 0);
    if (!is_pose)
        return transpose(mat3x4(first, q, last));
    // A position, a quaternion of any length, and a scale.
    vec3 twice = q.xyz * (2.0 / dot(q, q)), spin = twice * q.w;
    float rest = 1.0 - dot(q.xyz, twice);
    return mat4x3((twice * q.x + vec3(rest, spin.z, -spin.y)) * last.x, (twice * q.y + vec3(-spin.z, rest, spin.x)) * last.y,
                  (twice * q.z + vec3(spin.y, -spin.x, rest)) * last.z, first.xyz);
}

void main() {
    // Instance in render/passes.h.
    int index = kiln_base[kiln_draw] + gl_InstanceID;
    uvec4 instance = texelFetch(kiln_instances, ivec2(index & 1023, index >> 10), 0);
    kiln_material = int(instance.y);
    kiln_model = kiln_transform_of(int(instance.x), (kiln_material >> 24 & 1) != 0);
    kiln_palette = instance.w;
    vec4 tint = vec4(instance.zzzz >> uvec4(0, 8, 16, 24) & 255u) / 255.0;

    vec3 position = kiln_in_position, normal = kiln_in_normal, tangent = kiln_in_tangent.xyz;
#ifdef KILN_SKINNED
    kiln_deform(position, normal, tangent);
#endif
    // Cofactors keep normals at right angles to the surface under any scale.
    mat3 axes = mat3(kiln_model);
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    float handedness = kiln_material >> 25 == 0 ? 1.0 : -1.0;
    normal = cofactors * normal * handedness;
    kiln_normal = normal * inversesqrt(max(dot(normal, normal), 1e-36));
    kiln_tangent = vec4(axes * tangent, kiln_in_tangent.w * handedness);
    kiln_local_position = kiln_in_position;
    kiln_position = kiln_model * vec4(position, 1.0);
    kiln_uv = kiln_in_uv;
    kiln_color = vec4(kiln_to_linear(kiln_in_color.rgb) * kiln_to_linear(tint.rgb), kiln_in_color.a * tint.a);

    kiln_load_uniforms(kiln_material & 1023);
    kiln_main();
    kiln_smooth_normal = kiln_normal;
    kiln_from_camera = kiln_position - kiln_camera_position;
    gl_Position = kiln_view_projection * vec4(kiln_position, 1.0);
}
#else
void main() {
    kiln_position = kiln_camera_position + kiln_from_camera;
    // A mesh without normals is shaded flat.
    vec3 facet = cross(dFdx(kiln_from_camera), dFdy(kiln_from_camera));
    facet = dot(facet, facet) > 0.0 ? facet : kiln_camera_back;
    bool has_normal = dot(kiln_smooth_normal, kiln_smooth_normal) > 1e-12;
    kiln_normal = normalize(has_normal ? (gl_FrontFacing ? kiln_smooth_normal : -kiln_smooth_normal) : facet);
#if defined(KILN_FEATURE_CONTOURS) && !defined(KILN_DEPTH_PASS)
    kiln_normal_output = vec4(kiln_normal * 0.5 + 0.5, 1.0);
#endif

    kiln_output = kiln_color;
    kiln_load_uniforms(kiln_material & 1023);
    kiln_main();

    bool blends = (kiln_material >> 10 & 1) != 0, adds = (kiln_material >> 10 & 16) != 0;
    float fog = kiln_fog_at(kiln_position) * kiln_fog_share;
    // Half floats end at 65504, and an infinity would spread through bloom.
    kiln_output.rgb = clamp(mix(kiln_output.rgb, adds ? vec3(0.0) : kiln_fog_color, fog), 0.0, 1e4) * kiln_target_scale;
    // Where alpha is not needed for blending, it carries the glow.
    kiln_output.a = clamp(blends || adds ? kiln_output.a : 1.0 - kiln_glow * (1.0 - fog) / 4.0, 0.0, 1.0);
}
#endif
