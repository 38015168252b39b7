// Morph targets, then four-weight skinning. src/frame/skins.h describes the two textures.
layout(location = 5) in uvec4 kiln_vertex_joints;
layout(location = 6) in vec4 kiln_vertex_weights;

uniform highp sampler2D kiln_joints;
uniform highp isampler2D kiln_morphs;

vec4 kiln_skin_texel(int entry, int texel) {
    return texelFetch(kiln_joints, ivec2((entry & 511) * 3 + texel, entry >> 9), 0);
}

mat3x4 kiln_joint(int entry) {
    return mat3x4(kiln_skin_texel(entry, 0), kiln_skin_texel(entry, 1), kiln_skin_texel(entry, 2));
}

void kiln_deform(inout vec3 position, inout vec3 normal, inout vec3 tangent) {
    int first = int(kiln_palette >> 1);
    if ((kiln_palette & 1u) != 0u) {
        ivec2 head = ivec2(kiln_skin_texel(first, 0).xy);
        for (int target = first + 1; target <= first + head.y; target++) {
            ivec3 run = ivec3(kiln_skin_texel(target, 0).xyz);
            if (gl_VertexID >= run.y && gl_VertexID < run.z) {
                int at = run.x + gl_VertexID;
                ivec3 delta = texelFetch(kiln_morphs, ivec2(at & 2047, at >> 11), 0).xyz;
                vec2 factors = kiln_skin_texel(target, 1).xy;
                position += vec3(delta >> 16) * factors.x;
                normal += vec3((delta << 16) >> 16) * factors.y;
            }
        }
        first = head.x;
    }
    ivec4 joints = first + ivec4(kiln_vertex_joints);
    vec4 weights = kiln_vertex_weights;
    mat3x4 skin = kiln_joint(joints.x) * weights.x + kiln_joint(joints.y) * weights.y;
    // Weights are sorted, and most vertices have one or two.
    if (weights.z > 0.0)
        skin += kiln_joint(joints.z) * weights.z + kiln_joint(joints.w) * weights.w;
    mat3 axes = mat3(skin);
    position = axes * position + vec3(skin[0].w, skin[1].w, skin[2].w);
    // Cofactors keep normals upright under uneven scale. Rigs in centimetres make them tiny, so scale is divided out.
    axes *= inversesqrt(max(dot(axes[0], axes[0]) + dot(axes[1], axes[1]) + dot(axes[2], axes[2]), 1e-30) / 3.0);
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    normal = cofactors * normal * sign(dot(axes[0], cofactors[0]));
    tangent = axes * tangent;
}
