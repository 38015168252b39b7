#include "bake/model/curve.h"

#include <math.h>

f32x4 unit_quaternion(f32x4 q) {
    float length = sqrtf(lane_sum(q * q)[0]);
    return length > 0 ? q / length : (f32x4){0, 0, 0, 1};
}

static f32x4 slerp(f32x4 a, f32x4 b, float t) {
    a = unit_quaternion(a);
    b = unit_quaternion(b);
    b = flip_signs(b, lane_sum(a * b));
    float angle = 2 * asinf(fminf(1, 0.5f * sqrtf(lane_sum((a - b) * (a - b))[0])));
    return angle < 1e-3f ? a + (b - a) * t : a * sinf((1 - t) * angle) + b * sinf(t * angle);
}

static f32x4 interpolate(const SceneChannel *channel, uint32_t key, double time) {
    bool cubic = channel->interpolation == KEYS_CUBIC;
    const f32x4 *value = &channel->values[cubic ? key * 3 + 1 : key];
    if (channel->interpolation == KEYS_STEP || key + 1 == channel->key_count || time <= channel->times[key])
        return *value;
    float length = (float)(channel->times[key + 1] - channel->times[key]);
    float t = length > 0 ? fminf(1, (float)(time - channel->times[key]) / length) : 1, rest = 1 - t;
    if (cubic)
        return value[0] * ((1 + 2 * t) * rest * rest) + value[1] * (length * t * rest * rest) -
               value[2] * (length * t * t * rest) + value[3] * ((1 + 2 * rest) * t * t);
    return channel->property == PROPERTY_ROTATION ? slerp(value[0], value[1], t) : value[0] + (value[1] - value[0]) * t;
}

f32x4 curve_value(const SceneChannel *channel, double time, bool before) {
    double edge = time + (before ? -SAME_TIME : SAME_TIME);
    uint32_t key = 0;
    for (uint32_t span = channel->key_count; span > 1; span -= span / 2)
        key += channel->times[key + span / 2] <= edge ? span / 2 : 0;
    f32x4 value = interpolate(channel, key, time);
    return channel->property == PROPERTY_ROTATION ? unit_quaternion(value) : value;
}
