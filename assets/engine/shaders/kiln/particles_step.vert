// Brings one particle up to the moment being drawn, from its last state or from its birth.
#include "color.glsl"
#include "particles.glsl"

layout(location = 0) in uvec4 place;
layout(location = 1) in uvec4 look;
layout(location = 2) in uvec4 motion;
flat out uvec4 next_place;
flat out uvec4 next_look;
flat out uvec4 next_motion;

uniform highp usampler2D kiln_extra; // FrameObstacles, then FrameBirths
// The seconds to advance, the first newborn's vertex, and the halves of its serial number;
// the first texel of the births, their number, the texels of obstacles, and a salt.
uniform vec4 kiln_settings[2];

const float LONGEST_STRIDE = 1.0 / 59.0, MOST_STRIDES = 600.0;

vec3 position, velocity;
float age, scale, angle;
uint tint, seed;

uvec4 news(int texel) {
    return texelFetch(kiln_extra, ivec2(texel & 1023, texel >> 10), 0);
}

vec4 news_numbers(int texel) {
    return uintBitsToFloat(news(texel));
}

float life_of(uint serial) {
    return mix(life.x, life.y, float(serial * 39u & 63u) / 63.0);
}

// The run that holds a serial number.
int find_births(uint serial) {
    int base = int(kiln_settings[1].x), low = 0, high = int(kiln_settings[1].y) - 1;
    while (low < high) {
        int middle = (low + high + 1) >> 1;
        if (int(serial - news(base + middle * 5).w) >= 0)
            low = middle;
        else
            high = middle - 1;
    }
    return base + low * 5;
}

vec3 point_in_shape(vec3 chance) {
    if (shape == 2.0)
        return chance * 2.0 - 1.0;
    if (shape == 1.0)
        return direction_at(chance.x * 2.0 - 1.0, chance.y) * pow(chance.z, 1.0 / 3.0);
    return direction_at(0.0, chance.y) * (shape == 3.0 ? sqrt(chance.x) : 1.0);
}

void be_born(uint serial) {
    int at = find_births(serial);
    uvec4 start = news(at), details = news(at + 4);
    vec4 stride = news_numbers(at + 1), rotation = news_numbers(at + 2), carried = news_numbers(at + 3);
    float index = float(serial - start.w);
    uint salted = serial * 3u + uint(kiln_settings[1].w) * 0x1234567u;
    vec4 where = random(salted), push = random(salted + 1u), aim = random(salted + 2u);
    vec3 thrown = direction_at(mix(1.0, cone_cosine, aim.x), aim.y) * mix(speed_low, speed_high, aim.z);
    scale = carried.w;
    position = uintBitsToFloat(start.xyz) + stride.xyz * index + rotate(rotation, point_in_shape(where.xyz) * extent) * scale;
    velocity = carried.xyz + rotate(rotation, mix(velocity_low, velocity_high, push.xyz) + thrown) * scale;
    age = uintBitsToFloat(details.y) - stride.w * index;
    angle = spin == vec2(0.0) ? 0.0 : where.w;
    tint = details.x;
    seed = serial & 0xffffu;
}

// Exact under gravity and drag, so the path does not depend on the display's rate.
void fly(float seconds) {
    float x = drag * seconds, kept = exp(-x);
    // Near 0 the quotients lose their digits, and their series take over.
    float second = x < 0.1 ? 0.5 - x * (1.0 / 6.0 - x * (1.0 / 24.0 - x / 120.0)) : (x - 1.0 + kept) / (x * x);
    float first = 1.0 - x * second;
    position += (velocity * first + gravity * (second * seconds)) * seconds;
    velocity = velocity * (1.0 - x * first) + gravity * (first * seconds);
}

// Where a ball on its way meets an obstacle: the fraction of the way (more than 1 if it does not), the normal there,
// and how deep it already was.
float sweep(int at, vec3 from, vec3 to, float radius, out vec3 normal, out float depth) {
    mat3x4 rows = mat3x4(news_numbers(at), news_numbers(at + 1), news_numbers(at + 2));
    vec3 metres = 1.0 / vec3(length(rows[0].xyz), length(rows[1].xyz), length(rows[2].xyz));
    vec3 start = vec4(from, 1.0) * rows * metres, way = vec4(to - from, 0.0) * rows * metres;
    bool is_box = news(at + 3).x != 0u;
    vec3 side = is_box ? step(0.0, start) * 2.0 - 1.0 : vec3(1.0);
    vec3 outside = is_box ? abs(start) - metres - radius : vec3(-1e30, start.y - radius, -1e30);
    vec3 closing = -way * side;
    // Each pair of faces is entered and left at some fraction of the way.
    vec3 enter = mix(vec3(0.0), outside / max(closing, 1e-12), greaterThan(outside, vec3(0.0)));
    vec3 leave = (metres + radius - start * sign(way)) / max(abs(way), 1e-12);
    float fraction = kiln_brightest(enter);
    depth = max(-kiln_brightest(outside), 0.0);
    vec3 rank = fraction > 0.0 ? enter : outside;
    int axis = rank.y >= max(rank.x, rank.z) ? 1 : rank.x >= rank.z ? 0 : 2;
    normal = normalize((axis == 0 ? rows[0] * side.x : axis == 1 ? rows[1] * side.y : rows[2] * side.z).xyz);
    return is_box && fraction > -kiln_brightest(-leave) ? 2.0 : fraction;
}

// Coulomb's friction: the harder the blow, the more of the sliding it takes. Returns that share.
float strike(vec3 normal, float restitution) {
    float impulse = max(-dot(velocity, normal), 0.0) * (1.0 + restitution);
    vec3 sliding = velocity - normal * dot(velocity, normal);
    float braked = min(friction * impulse / max(length(sliding), 1e-9), 1.0);
    velocity += normal * impulse - sliding * braked;
    return braked;
}

// Returns whether it touched anything.
bool fly_among_obstacles(float seconds, float radius) {
    vec3 from = position, was = velocity, normal, hit_normal;
    fly(seconds);
    float nearest = 2.0, depth, hit_depth;
    for (int at = 0; at < int(kiln_settings[1].z); at += 4) {
        float fraction = sweep(at, from, position, radius, normal, depth);
        // What it merely rests on gives way to what it is running into.
        bool rests = fraction < 0.05 && abs(dot(was, normal)) < 0.01 && depth < 0.001;
        fraction = rests ? 1.0 + fraction : fraction > 1.0 ? 2.0 : fraction;
        if (fraction < nearest) {
            nearest = fraction;
            hit_normal = normal;
            hit_depth = depth;
        }
    }
    if (nearest >= 2.0)
        return false;
    nearest = fract(nearest);
    position = mix(from, position, nearest) + hit_normal * (hit_depth + 1e-6);
    velocity = mix(was, velocity, nearest);
    strike(hit_normal, bounce);
    vec3 contact = position;
    fly(seconds * (1.0 - nearest));
    float sunk = dot(contact - position, hit_normal);
    if (sunk > 0.0) {
        // Too slow to get away, it slides, and friction builds up over the stride or holds it still.
        float braked = strike(hit_normal, 0.0);
        position = mix(position + hit_normal * sunk, contact, braked < 1.0 ? braked / 2.0 : 1.0);
    }
    return true;
}

float size_at(float fraction) {
    float at = fraction * (size_count - 1.0);
    int key = int(at), next = min(key + 1, 7);
    return mix(sizes[key >> 2][key & 3], sizes[next >> 2][next & 3], fract(at));
}

vec4 color_at(float fraction) {
    float at = fraction * (color_count - 1.0);
    return mix(colors[int(at)], colors[min(int(at) + 1, 7)], fract(at));
}

void main() {
    float seconds = kiln_settings[0].x;
    int newborn = gl_VertexID - int(kiln_settings[0].y);
    if (newborn >= 0) {
        be_born((uint(kiln_settings[0].z) | uint(kiln_settings[0].w) << 16) + uint(newborn));
        seconds = age;
    } else {
        position = uintBitsToFloat(place.xyz);
        velocity = uintBitsToFloat(motion.xyz);
        age = uintBitsToFloat(motion.w) + seconds;
        scale = unpackHalf2x16(place.w).y;
        tint = look.z;
        angle = float(look.w & 0xffffu) / 65536.0;
        seed = look.w >> 16;
    }
    float fraction = age / life_of(seed);
    bool alive = fraction >= 0.0 && fraction < 1.0;
    fraction = alive ? fraction : 0.0;
    seconds = alive ? min(seconds, age) : 0.0;

    vec4 chance = random(seed + 0x20000000u);
    float size = size_at(fraction) * scale * (1.0 + size_variation * (chance.x * 2.0 - 1.0));
    float spinning = seconds;
#ifdef KILN_FEATURE_PARTICLE_OBSTACLES
    float strides = kiln_settings[1].z > 0.0 ? min(ceil(seconds / LONGEST_STRIDE), MOST_STRIDES) : 0.0;
    for (float i = 0.0; i < strides; i++) {
        // On the ground it turns only as much as it moves.
        if (fly_among_obstacles(seconds / strides, mesh_count > 0.0 ? size * 0.3 : 0.0))
            spinning -= seconds / strides * max(1.0 - length(velocity), 0.0);
    }
    seconds = strides > 0.0 ? 0.0 : seconds;
#endif
    fly(seconds);
    angle += mix(spin.x, spin.y, chance.y) * spinning / TURN;

    vec4 dye = vec4(uvec4(tint) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
    vec4 color = color_at(fraction) * vec4(kiln_to_linear(dye.rgb) * (1.0 - shade_variation * chance.z), dye.a);
    next_place = uvec4(floatBitsToUint(position), packHalf2x16(vec2(alive ? min(size, 6e4) : 0.0, scale)));
    next_look = uvec4(packHalf2x16(color.rg), packHalf2x16(color.ba), tint,
                      uint(fract(angle) * 65536.0 + 0.5) & 0xffffu | seed << 16);
    next_motion = floatBitsToUint(vec4(velocity, age));
    gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    gl_PointSize = 1.0;
}
