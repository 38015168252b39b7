#include "kiln/lighting.glsl"
#include "waves.glsl"

vec3 reflection(vec3 to_camera) {
    vec3 ray = reflect(-to_camera, kiln_normal);
    vec3 sky = mix(zenith, horizon, pow(1.0 - min(abs(ray.y), 1.0), 4.0));
#ifdef MIRROR
    // The map shows what this view's camera would see from as far below the water as it is above.
    ray = mix(-to_camera, ray * vec3(1.0, -1.0, 1.0), 0.2);
    vec2 size = vec2(textureSize(mirror_map, 0)), lens = kiln_lens.y * vec2(size.x / size.y, 1.0);
    vec2 uv = vec2(dot(ray, kiln_camera_right), dot(ray, kiln_camera_up)) / -dot(ray, kiln_camera_back) / lens;
    sky = textureLod(mirror_map, clamp(uv * 0.5 + 0.5, 1.0 / size, 1.0 - 1.0 / size), 0.0).rgb;
#endif
    return sky;
}

void main() {
    vec2 place = kiln_position.xz;
    float blur = length(fwidth(place));
    vec3 swell = waves(0, SWELL_LAYERS, place, blur);
    vec2 slopes = swell.yz + waves(SWELL_LAYERS, 9, place, blur).yz * ripples * 0.6;
    kiln_normal = normalize(kiln_normal - vec3(slopes.x, 0.0, slopes.y) * kiln_normal.y);

    vec3 to_camera = kiln_to_camera();
    float fresnel = mix(reflectance, 1.0, pow(1.0 - clamp(dot(kiln_normal, to_camera), 0.0, 1.0), 5.0));
    float crest = smoothstep(-0.4, 0.9, swell.x / max(wave_height, 1e-6));
    vec3 body = mix(color, crest_color, crest) * kiln_color.rgb;
    // Far off, many waves share a pixel, and their glints merge into a wider, duller one.
    float shininess = 900.0 / (1.0 + blur * 12.0 / wavelength);
    vec3 lit = kiln_blinn_phong(body * (1.0 - fresnel), vec3(fresnel * shininess / 16.0), shininess);
    kiln_output = vec4(lit + kiln_cel(reflection(to_camera) * fresnel), mix(alpha * kiln_color.a, 1.0, fresnel));
}
