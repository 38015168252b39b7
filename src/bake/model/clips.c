// A clip is sampled at every time that any channel has a key, twice where a step key jumps, and further between keys
// until straight lines follow its curves.
#include "bake/model/clips.h"

#include "bake/model/curve.h"
#include "core/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SHORTEST_SPAN (1.0 / 480)
#define MAX_SAMPLES (1u << 25)

// One property of one of the model's nodes, or one weight.
typedef struct {
    uint32_t scene_node, target, width;
    Property property;
    const SceneChannel *weight;
    f32x4 rest, low, high;
} Output;

typedef struct {
    const Tree *tree;
    const SceneClip *clip;
    Placement *placements; // of the scene's nodes
    ARRAY(Output) outputs;
    ARRAY(float) times;
    ARRAY(f32x4) rows; // for each time, a value for each output
    f32x4 *probe;
} Sampler;

static void evaluate(Sampler *sampler, double time, bool before, f32x4 *row) {
    const SceneClip *clip = sampler->clip;
    for (const SceneChannel *channel = clip->channels; channel < clip->channels + clip->channel_count; channel++)
        if (channel->property != PROPERTY_MORPH)
            *placement_part(&sampler->placements[channel->node], channel->property) =
                curve_value(channel, time, before);
    Placement placement = {};
    uint32_t placed = UINT32_MAX;
    array_each(output, &sampler->outputs) {
        if (output->weight) {
            *row++ = (f32x4){curve_value(output->weight, time, before)[0]};
            continue;
        }
        if (placed != output->scene_node)
            placement = tree_placement(sampler->tree, placed = output->scene_node, sampler->placements);
        *row++ = *placement_part(&placement, output->property);
    }
}

static int by_target(const void *a, const void *b) {
    return (int)((const Output *)a)->target - (int)((const Output *)b)->target;
}

static float difference(f32x4 a, f32x4 b, Property property) {
    return largest_lane(a - (property == PROPERTY_ROTATION ? flip_signs(b, lane_sum(a * b)) : b));
}

static void add_node_outputs(Sampler *sampler, uint32_t node, uint32_t properties) {
    static const uint32_t starts[] = {NODE_POSITION, NODE_ROTATION, NODE_SCALE};
    const Tree *tree = sampler->tree;
    uint32_t kept = (uint32_t)tree->fates[node].node;
    for (Property property = PROPERTY_POSITION; property <= PROPERTY_SCALE; property++) {
        if (!(properties & 1u << property)) continue;
        Output *output = array_push(&sampler->outputs);
        *output = (Output){.scene_node = node,
                           .target = kept * NODE_VALUES + starts[property],
                           .width = property == PROPERTY_ROTATION ? 4 : 3,
                           .property = property};
        memcpy(&output->rest, tree->nodes[kept].values + starts[property], output->width * sizeof(float));
    }
}

static void find_outputs(Sampler *sampler, const ModelWeight *default_weights) {
    const Tree *tree = sampler->tree;
    const Scene *scene = tree->scene;
    const SceneClip *clip = sampler->clip;
    uint8_t *driven = memory_alloc(scene->node_count), *weights_driven = memory_alloc(tree->weight_count);
    for (const SceneChannel *channel = clip->channels; channel < clip->channels + clip->channel_count; channel++) {
        NodeFate *fate = &tree->fates[channel->node];
        uint32_t weight = fate->first_weight + channel->morph;
        if (channel->property != PROPERTY_MORPH) {
            f32x4 rest = *placement_part(&fate->rest, channel->property);
            if (!channel->filler ||
                difference(rest, channel->values[0], channel->property) > 1e-5f * largest_lane(rest))
                driven[channel->node] |= 1u << channel->property;
        } else if (channel->morph < fate->weight_count && !weights_driven[weight]++) {
            *array_push(&sampler->outputs) = (Output){.target = tree->node_count * NODE_VALUES + weight,
                                                      .width = 1,
                                                      .property = PROPERTY_MORPH,
                                                      .weight = channel,
                                                      .rest = {default_weights[weight].value}};
        }
    }
    for (uint32_t i = 0; i < scene->node_count; i++) {
        int32_t parent = scene->nodes[i].parent;
        if (parent >= 0 && scene->nodes[parent].pivot && (driven[parent] || driven[i])) driven[i] = 7;
        if (!scene->nodes[i].pivot) add_node_outputs(sampler, i, driven[i]);
    }
    if (sampler->outputs.count) qsort(sampler->outputs.items, sampler->outputs.count, sizeof(Output), by_target);
    memory_free(driven);
    memory_free(weights_driven);
}

typedef ARRAY(double) Times;

static int by_time(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void thin_times(Times *times, double gap) {
    double end = times->items[times->count - 1];
    uint32_t kept = 1;
    for (uint32_t i = 1; i < times->count; i++)
        if (times->items[i] - times->items[kept - 1] > gap) times->items[kept++] = times->items[i];
    if (end - times->items[kept - 1] > SAME_TIME) times->items[kept++] = end;
    times->count = kept;
}

static Times key_times(const SceneClip *clip) {
    Times times = {};
    array_extend(&times, 2)[1] = clip->seconds;
    for (const SceneChannel *channel = clip->channels; channel < clip->channels + clip->channel_count; channel++)
        for (uint32_t key = 0; key < channel->key_count; key++)
            if (channel->times[key] > 0 && channel->times[key] < clip->seconds)
                *array_push(&times) = channel->times[key];
    qsort(times.items, times.count, sizeof(double), by_time);
    thin_times(&times, SAME_TIME);
    // Channels that share no times would otherwise multiply each other's keys.
    if (times.count > 1024) thin_times(&times, SHORTEST_SPAN);
    return times;
}

static f32x4 *row_at(const Sampler *sampler, uint32_t key) {
    return sampler->rows.items + (size_t)key * sampler->outputs.count;
}

static bool is_full(const Sampler *sampler) {
    return sampler->times.count > CLIP_MAX_KEYS || sampler->rows.count > MAX_SAMPLES;
}

// Neighbouring rotations get like signs, as the runtime mixes them without looking.
static void add_key(Sampler *sampler, double time, bool before) {
    uint32_t key = sampler->times.count, count = sampler->outputs.count;
    *array_push(&sampler->times) = (float)time;
    f32x4 *row = array_extend(&sampler->rows, count);
    evaluate(sampler, time, before, row);
    for (uint32_t i = 0; i < count; i++) {
        const Output *output = &sampler->outputs.items[i];
        if (output->property == PROPERTY_ROTATION)
            row[i] = flip_signs(row[i], lane_sum(row[i] * (key ? row_at(sampler, key - 1)[i] : output->rest)));
    }
}

static void drop_key(Sampler *sampler) {
    sampler->times.count--;
    sampler->rows.count -= sampler->outputs.count;
}

static void measure_outputs(Sampler *sampler, const f32x4 *row, bool first) {
    array_each(output, &sampler->outputs) {
        output->high = first ? *row : lane_max(output->high, *row);
        output->low = first ? *row : -lane_max(-output->low, -*row);
        row++;
    }
}

static float magnitude(const Output *output) {
    return fmaxf(largest_lane(output->low), largest_lane(output->high));
}

// The grain that values are stored in. Curves are followed to within a few of these.
static float output_step(const Output *output) {
    float step = output->property == PROPERTY_POSITION ? largest_lane(output->high - output->low) : magnitude(output);
    step = output->property == PROPERTY_ROTATION ? 0x1p-13f : fminf(fmaxf(step * 0x1p-13f, 0x1p-19f), 0x1p-12f);
    return power_of_two_below(fmaxf(step, magnitude(output) * 0x1p-20f));
}

// Whether the clip at `time` is what the last two keys give a fraction `t` of the way between them.
static bool follows(Sampler *sampler, double time, float t) {
    const f32x4 *to = row_at(sampler, sampler->times.count - 1), *from = to - sampler->outputs.count;
    evaluate(sampler, time, false, sampler->probe);
    for (uint32_t i = 0; i < sampler->outputs.count; i++) {
        const Output *output = &sampler->outputs.items[i];
        f32x4 mixed = from[i] + (to[i] - from[i]) * t;
        if (output->property == PROPERTY_ROTATION) mixed = unit_quaternion(mixed);
        if (difference(mixed, sampler->probe[i], output->property) > 4 * output_step(output)) return false;
    }
    return true;
}

// Adds the keys after `start` up to `end`, which is taken from before any jump there.
static void add_span(Sampler *sampler, double start, double end) {
    add_key(sampler, end, true);
    double length = end - start;
    if (length < 2 * SHORTEST_SPAN || is_full(sampler) ||
        (follows(sampler, start + length * 0.25, 0.25f) && follows(sampler, start + length * 0.5, 0.5f) &&
         follows(sampler, start + length * 0.75, 0.75f)))
        return;
    drop_key(sampler);
    add_span(sampler, start, start + length / 2);
    add_span(sampler, start + length / 2, end);
}

static void sample(Sampler *sampler) {
    Times times = key_times(sampler->clip);
    for (uint32_t i = 0; i < times.count && (uint64_t)i * sampler->outputs.count <= MAX_SAMPLES; i++) {
        evaluate(sampler, times.items[i], false, sampler->probe);
        measure_outputs(sampler, sampler->probe, i == 0);
    }
    add_key(sampler, 0, false);
    for (uint32_t i = 1; i < times.count && !is_full(sampler); i++) {
        add_span(sampler, times.items[i - 1], times.items[i]);
        if (!follows(sampler, times.items[i], 1)) add_key(sampler, times.items[i], false);
    }
    for (uint32_t key = 0; key < sampler->times.count; key++) measure_outputs(sampler, row_at(sampler, key), key == 0);
    array_free(&times);
}

static void write_varint(Blob *blob, uint32_t value) {
    for (; value >= 128; value >>= 7) blob_append(blob, &(uint8_t){(uint8_t)(value | 128)}, 1);
    blob_append(blob, &(uint8_t){(uint8_t)value}, 1);
}

static void write_channel(const Sampler *sampler, uint32_t index, uint32_t axis, uint32_t skipped, Blob *blob) {
    const Output *output = &sampler->outputs.items[index];
    float step = output_step(output), low = output->low[axis], high = output->high[axis], rest = output->rest[axis];
    if (high - low <= step) {
        bool at_rest = fmaxf(high - rest, rest - low) <= step / 2;
        write_varint(blob, skipped << 2 | (at_rest ? CHANNEL_DEFAULT : CHANNEL_CONSTANT));
        if (!at_rest) blob_append(blob, &(float){roundf((low + high) / 2 / step) * step + 0.0f}, sizeof(float));
        return;
    }
    write_varint(blob, skipped << 2 | CHANNEL_KEYED);
    blob_append(blob, &step, sizeof step);
    int32_t last = 0, slope = 0;
    for (uint32_t key = 0; key < sampler->times.count; key++) {
        int32_t steps = (int32_t)lrintf(row_at(sampler, key)[index][axis] / step), change = steps - last - slope;
        write_varint(blob, (uint32_t)change << 1 ^ (uint32_t)(change >> 31));
        slope = key ? steps - last : 0;
        last = steps;
    }
}

bool clip_write(const Tree *tree, const SceneClip *clip, const ModelWeight *default_weights, Blob *blob,
                ModelClip *stored) {
    Sampler sampler = {.tree = tree, .clip = clip};
    sampler.placements = memory_alloc(tree->scene->node_count * sizeof(Placement));
    for (uint32_t i = 0; i < tree->scene->node_count; i++) sampler.placements[i] = tree->fates[i].rest;
    find_outputs(&sampler, default_weights);
    sampler.probe = memory_alloc(sampler.outputs.count * sizeof(f32x4));
    array_reserve(&sampler.rows, 1);
    sample(&sampler);

    blob_align(blob, 4);
    stored->seconds = (float)clip->seconds;
    stored->key_count = sampler.times.count;
    stored->offset = blob_append(blob, sampler.times.items, sampler.times.count * sizeof(float));
    uint32_t next = 0;
    for (uint32_t i = 0; i < sampler.outputs.count && !is_full(&sampler); i++) {
        const Output *output = &sampler.outputs.items[i];
        for (uint32_t axis = 0; axis < output->width; axis++)
            write_channel(&sampler, i, axis, axis ? 0 : output->target - next, blob);
        next = output->target + output->width;
    }
    stored->size = blob->count - stored->offset;
    bool fits = !is_full(&sampler) && stored->size <= CLIP_MAX_BYTES;
    memory_free(sampler.placements);
    memory_free(sampler.probe);
    array_free(&sampler.outputs);
    array_free(&sampler.times);
    array_free(&sampler.rows);
    return fits || fail("the clip \"%s\" is too long: a clip may have %u keys and take %u MB",
                        clip->name ? clip->name : "", CLIP_MAX_KEYS, CLIP_MAX_BYTES >> 20);
}
