// The engine's lights, for the fragment shader of any surface effect. They shade with `kiln_normal`.
#include "shadows.glsl"

// Shadows are looked up along the surface's own normal, whatever a normal map has done since.
vec3 kiln_unmapped_normal = vec3(0.0);

// Bends `kiln_normal` by a texel of a normal map in glTF's convention: red to the right of the image, green up it.
void kiln_apply_normal_map(vec3 texel, float strength) {
    vec3 bend = texel * 2.0 - 1.0;
    vec3 front = gl_FrontFacing ? kiln_normal : -kiln_normal;
    // A mesh without tangents gets them from how its UVs change across the screen.
    vec3 dx = dFdx(kiln_from_camera), dy = dFdy(kiln_from_camera);
    vec2 du = dFdx(kiln_uv), dv = dFdy(kiln_uv);
    float side = sign(du.x * dv.y - du.y * dv.x);
    vec4 tangent = kiln_tangent;
    if (dot(tangent.xyz, tangent.xyz) < 1e-20)
        tangent = vec4((dx * dv.y - dy * du.y) * side, gl_FrontFacing ? -side : side);
    vec3 right = tangent.xyz - front * dot(front, tangent.xyz);
    right *= inversesqrt(max(dot(right, right), 1e-36));
    vec3 up = cross(front, right) * sign(tangent.w);
    kiln_unmapped_normal = kiln_normal;
    vec3 bent = (right * bend.x + up * bend.y) * strength * kiln_normal_maps + front * max(bend.z, 1e-3);
    kiln_normal = normalize(gl_FrontFacing ? bent : -bent);
}

vec3 kiln_to_camera() {
    return kiln_orthographic > 0.0 ? kiln_camera_back : normalize(kiln_camera_position - kiln_position);
}

// The light from all round that falls on a surface facing this way.
vec3 kiln_ambient(vec3 direction) {
    return mix(kiln_ambient_ground, kiln_ambient_sky, direction.y * 0.5 + 0.5);
}

// The sun and the point lights.
int kiln_light_total() {
    return 1 + int(kiln_light_count);
}

// The colour that arrives from one of them, shadows included, and the direction to it.
vec3 kiln_light(int index, out vec3 to_light) {
    vec3 normal = kiln_unmapped_normal == vec3(0.0) ? kiln_normal : kiln_unmapped_normal;
#ifdef KILN_FEATURE_POINT_LIGHTS
    if (index > 0) {
        vec4 place = kiln_lights[index * 2 - 2], light = kiln_lights[index * 2 - 1];
        vec3 offset = place.xyz - kiln_position;
        float square = max(dot(offset, offset), 1e-12), fade = max(1.0 - square / (place.w * place.w), 0.0);
        to_light = offset * inversesqrt(square);
        return light.rgb * fade * fade * (light.w > 0.0 && fade > 0.0 ? kiln_point_visibility(offset, normal) : 1.0);
    }
#endif
    to_light = kiln_to_sun;
    return dot(kiln_normal, to_light) > 0.0 ? kiln_sun_color * kiln_sun_visibility(normal) : vec3(0.0);
}

// Rounds HSV's value to the game's cel levels, keeping hue and saturation.
vec3 kiln_cel(vec3 light) {
#ifdef KILN_FEATURE_CEL
    vec3 srgb = kiln_to_srgb(light);
    float value = kiln_brightest(srgb);
    if (kiln_cel_levels > 0.0 && value > 1e-4)
        return kiln_to_linear(srgb * (max(round(value * kiln_cel_levels), 1.0) / kiln_cel_levels / value));
#endif
    return light;
}

// Zero for a light straight behind, where `normalize` would give NaN.
vec3 kiln_halfway(vec3 to_light, vec3 to_camera) {
    vec3 sum = to_light + to_camera;
    return sum * inversesqrt(max(dot(sum, sum), 1e-12));
}

vec3 kiln_blinn_phong(vec3 diffuse, vec3 specular, float shininess) {
    vec3 to_camera = kiln_to_camera(), to_light, sum = diffuse * kiln_ambient(kiln_normal);
    for (int i = 0; i < kiln_light_total(); i++) {
        vec3 light = kiln_light(i, to_light);
        float highlight = pow(max(dot(kiln_normal, kiln_halfway(to_light, to_camera)), 1e-6), shininess);
        sum += light * max(dot(kiln_normal, to_light), 0.0) * (diffuse + specular * highlight);
    }
    return kiln_cel(sum);
}

// glTF's model: GGX, Smith's height-correlated visibility and Schlick's Fresnel. Lights carry the factor of pi.
vec3 kiln_metallic_roughness(vec3 base, float metallic, float roughness, float occlusion) {
    vec3 to_camera = kiln_to_camera(), to_light;
    vec3 diffuse = base * (1.0 - metallic), head_on = mix(vec3(0.04), base, metallic);
    float facing = max(dot(kiln_normal, to_camera), 1e-4), a2 = pow(clamp(roughness, 0.06, 1.0), 4.0);

    // The sky's reflection: a sharp horizon in a mirror, and the diffuse light in a rough surface.
    vec3 mirrored = reflect(-to_camera, kiln_normal);
    mirrored.y = clamp(mirrored.y / max(roughness, 0.05), -1.0, 1.0);
    vec3 sheen = mix(head_on, max(head_on, vec3(1.0 - roughness)), pow(max(1.0 - facing, 0.0), 5.0));
    vec3 sum = (diffuse * (1.0 - sheen) * kiln_ambient(kiln_normal) + sheen * kiln_ambient(mirrored)) * occlusion;

    for (int i = 0; i < kiln_light_total(); i++) {
        vec3 light = kiln_light(i, to_light), halfway = kiln_halfway(to_light, to_camera);
        float lit = max(dot(kiln_normal, to_light), 0.0), aligned = dot(kiln_normal, halfway);
        float spread = aligned * aligned * (a2 - 1.0) + 1.0;
        float visible = 0.5 / (lit * sqrt(facing * facing * (1.0 - a2) + a2) + facing * sqrt(lit * lit * (1.0 - a2) + a2));
        vec3 fresnel = mix(head_on, vec3(1.0), pow(max(1.0 - dot(to_camera, halfway), 0.0), 5.0));
        sum += light * lit * (diffuse * (1.0 - fresnel) + fresnel * a2 / (spread * spread) * visible);
    }
    return kiln_cel(sum);
}
