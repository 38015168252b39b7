// The stock effects: unlit, Blinn-Phong (LIT) and metallic-roughness (LIT and PBR).
#ifdef LIT
#include "lighting.glsl"
#endif

void main() {
    vec2 uv = kiln_uv * uv_scale + uv_offset;
    kiln_output = kiln_color * vec4(color, alpha) * texture(color_map, uv);
    kiln_glow = glow;
#if defined(LIT) && !defined(KILN_DEPTH_PASS)
#ifdef NORMAL_MAP
    kiln_apply_normal_map(texture(normal_map, uv).xyz, normal_strength);
#endif
#ifdef PBR
    vec3 finish = vec3(texture(occlusion_map, uv).r, texture(metallic_roughness_map, uv).gb);
#endif
    vec3 emitted = emissive * emissive_strength;
#ifdef EMISSIVE_MAP
    emitted *= texture(emissive_map, uv).rgb;
#endif
#endif
#ifdef ALPHA_MASK
    // Past here derivatives are undefined, so the maps are read first.
    if (kiln_output.a < alpha_cutoff)
        discard;
#endif
#if defined(LIT) && !defined(KILN_DEPTH_PASS)
#ifdef PBR
    kiln_output.rgb = kiln_metallic_roughness(kiln_output.rgb, metallic * finish.b, roughness * finish.g, finish.r);
#else
    kiln_output.rgb = kiln_blinn_phong(kiln_output.rgb, specular, shininess);
#endif
    kiln_output.rgb += emitted;
#endif
}
