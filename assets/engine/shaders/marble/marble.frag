#include "kiln/lighting.glsl"
#include "noise.glsl"

in vec3 in_stone;

// A line where `wave` is whole. Once it is thinner than a pixel it fades, and does not flicker.
float vein(float wave, float width, float blur) {
    float spread = width + blur;
    return (1.0 - smoothstep(0.0, spread, abs(fract(wave + 0.5) - 0.5))) * width / spread;
}

// Flat beds of stone, folded by noise: broad clouds, bold veins that come and go, and a net of hairlines.
vec3 marble(vec3 point, float blur, vec3 ground, vec3 ink) {
    float fold = layered_noise(point * 0.45, 5), cloud = layered_noise(point * 0.8 + fold + 11.0, 4);
    float bed = dot(point, vec3(0.55, 0.62, 0.36)) + fold * turbulence;
    float bold = vein(bed, 0.035 + 0.05 * smoothstep(-0.1, 0.5, cloud), blur) * smoothstep(-0.45, 0.2, cloud);
    float fine = vein(cloud * 1.6 + bed * 0.7, 0.03, blur * 2.0);
    float stain = vein(bed, 0.42, blur) * (0.22 + 0.4 * cloud) + smoothstep(0.0, 0.7, cloud) * 0.12;
    // Mixing roots keeps a dark vein as strong on pale stone as a pale one on dark.
    vec3 root = mix(sqrt(ground), sqrt(ink), clamp(bold * 0.8 + fine * 0.35 + stain, 0.0, 1.0));
    return root * root;
}

void main() {
    vec3 point = in_stone / vein_spacing, ground = color, ink = vein_color;
    float blur = length(fwidth(point)), joint = 0.0;
#ifdef CHECKERED
    // Tiles lie in whichever of the three planes the surface is nearest to.
    vec3 facing = abs(cross(dFdx(in_stone), dFdy(in_stone)));
    int axis = facing.y >= max(facing.x, facing.z) ? 1 : facing.x >= facing.z ? 0 : 2;
    vec3 tiles = in_stone / tile_size, spans = fwidth(tiles) + 1e-5;
    vec2 place = vec2(tiles[(axis + 1) % 3], tiles[(axis + 2) % 3]), span = vec2(spans[(axis + 1) % 3], spans[(axis + 2) % 3]);
    // A square wave, averaged over the pixel.
    vec2 sides = (abs(fract((place - span / 2.0) / 2.0) - 0.5) - abs(fract((place + span / 2.0) / 2.0) - 0.5)) * 2.0 / span;
    float second = clamp(0.5 - 0.5 * sides.x * sides.y, 0.0, 1.0);
    ground = mix(ground, second_color, second);
    ink = mix(ink, second_vein_color, second);
    // Each tile is cut from another part of the block.
    vec2 tile = floor(place);
    point = (mod(tile.x + tile.y, 2.0) < 1.0 ? point : point.zyx * vec3(-1.0, 1.0, 1.0)) + mod(tile.xyx * vec3(7.3, 11.9, -4.7), 64.0);
    joint = max(vein(place.x, 0.012, span.x), vein(place.y, 0.012, span.y));
#endif
    vec3 stone = marble(point, blur, ground, ink) * kiln_color.rgb * (1.0 - 0.7 * joint);
    kiln_output.rgb = kiln_metallic_roughness(stone, 0.0, mix(roughness, 0.9, joint), 1.0);
}
