#include "world/animation/clip.h"

#include "core/array.h"
#include "core/error.h"
#include "core/memory.h"
#include "pack/pack.h"

#include <string.h>

typedef struct {
    f32x4 driven;      // 1 in the lanes that the clip drives
    uint32_t track;    // of the pose
    uint32_t first;    // of its keys
    uint32_t keyed;    // all bits set, or 0 if it has a single key
    uint32_t rotation; // whether it holds quaternions
} ClipTrack;

// Followed by the tracks, their keys and the times.
struct ClipKeys {
    uint32_t track_count, key_count;
    Track *keys;
    float *times;
    alignas(16) ClipTrack tracks[];
};

typedef struct {
    const uint8_t *at, *end;
    bool overrun;
} Reader;

static uint32_t read_byte(Reader *reader) {
    reader->overrun |= reader->at == reader->end;
    return reader->overrun ? 0 : *reader->at++;
}

[[gnu::noinline, clang::minsize]] static uint32_t read_varint(Reader *reader) {
    uint32_t value = 0, byte = 128;
    for (uint32_t shift = 0; shift < 32 && byte >= 128; shift += 7) {
        byte = read_byte(reader);
        value |= (byte & 127) << shift;
    }
    return value;
}

static float read_float(Reader *reader) {
    float value = 0;
    reader->overrun |= reader->end - reader->at < 4;
    if (!reader->overrun) {
        memcpy(&value, reader->at, sizeof value);
        reader->at += sizeof value;
    }
    return value;
}

static bool same_name(const ModelData *model, Text text, const char *name) {
    return text && name && strcmp(asset_text(model->header, text), name) == 0;
}

[[gnu::noinline, clang::minsize]] int32_t node_named(const ModelData *model, const char *name) {
    for (uint32_t i = 0; i < model->header->node_count; i++)
        if (same_name(model, model->nodes[i].name, name)) return (int32_t)i;
    return MODEL_ROOT;
}

// The model's target for one of the source's; negative if it has none.
static int32_t retarget(const ModelData *source, uint32_t target, const ModelData *model) {
    uint32_t weights = weight_target(source->header, 0);
    if (source->header == model->header) return (int32_t)target;
    if (target < weights)
        return node_named(model, asset_text(source->header, source->nodes[target / NODE_VALUES].name)) * NODE_VALUES +
               (int32_t)(target % NODE_VALUES);
    const char *name = asset_text(source->header, source->weights[target - weights].name);
    for (uint32_t i = 0; i < model->header->weight_count; i++)
        if (same_name(model, model->weights[i].name, name)) return (int32_t)weight_target(model->header, i);
    return -1;
}

// With no `keys` it notes in `tracks`, which has one for each of the pose's, what the clip drives. With them it writes
// the values where those tracks say.
[[gnu::noinline, clang::minsize]] static bool read_channels(const ModelData *source, const ModelClip *clip,
                                                            const ModelData *model, ClipTrack *tracks, Track *keys) {
    const uint8_t *data = (const uint8_t *)source->header + clip->offset;
    Reader reader = {data + clip->key_count * sizeof(float), data + clip->size, false};
    for (uint32_t target = 0; reader.at < reader.end && !reader.overrun; target++) {
        uint32_t head = read_varint(&reader), form = head & 3;
        target += head >> 2;
        if (target >= weight_target(source->header, source->header->weight_count)) return false;
        float number = form == CHANNEL_DEFAULT ? target_default(source, target) : read_float(&reader);
        int32_t ours = retarget(source, target, model);
        float *out = NULL;
        uint32_t count = form == CHANNEL_KEYED ? clip->key_count : 1;
        if (ours >= 0) {
            uint32_t index = pose_index(model->header, (uint32_t)ours);
            ClipTrack *track = &tracks[index / 16];
            ((float *)&track->driven)[index % 4] = 1;
            track->keyed |= form == CHANNEL_KEYED ? ~0u : 0;
            if (keys) {
                out = (float *)&keys[track->first] + index % 16;
                count = track->keyed ? clip->key_count : 1;
            }
        }
        for (uint32_t key = 0, steps = 0, slope = 0; key < count; key++) {
            if (form == CHANNEL_KEYED) {
                uint32_t change = read_varint(&reader);
                slope += (change >> 1) ^ -(change & 1);
                steps += slope;
                slope = key ? slope : 0;
            }
            if (out) out[key * 16] = form == CHANNEL_KEYED ? (float)(int32_t)steps * number : number;
        }
    }
    return !reader.overrun;
}

static bool is_driven(const ClipTrack *track) {
    return sign_bits(track->driven > 0);
}

[[clang::minsize]] ClipKeys *clip_unpack(const ModelData *source, uint32_t clip, const ModelData *model,
                                         uint8_t *animated) {
    const ModelClip *stored = &source->clips[clip];
    uint32_t total = pose_tracks(model->header), node_tracks = pose_node_tracks(model->header);
    ClipTrack *tracks = memory_alloc(total * sizeof *tracks);
    bool sound = read_channels(source, stored, model, tracks, NULL);
    uint32_t track_count = 0, key_total = 0;
    for (uint32_t i = 0; i < total; i++) {
        tracks[i].track = i;
        tracks[i].first = key_total;
        tracks[i].rotation = i < node_tracks && i % 3 == 1;
        if (is_driven(&tracks[i])) {
            track_count++;
            key_total += tracks[i].keyed ? stored->key_count : 1;
        }
    }
    ClipKeys *keys = NULL;
    if (!sound || (!track_count && source->header != model->header)) {
        fail("the clip \"%s\" %s", asset_text(source->header, stored->name),
             sound ? "is for another rig: none of its nodes has a namesake in the model" : "is damaged");
    } else {
        keys = memory_alloc(sizeof *keys + track_count * sizeof *tracks + key_total * sizeof(Track) +
                            stored->key_count * sizeof(float));
        keys->key_count = stored->key_count;
        keys->keys = (Track *)(keys->tracks + track_count);
        keys->times = (float *)(keys->keys + key_total);
        memcpy(keys->times, (const uint8_t *)source->header + stored->offset, stored->key_count * sizeof(float));
        read_channels(source, stored, model, tracks, keys->keys);
        for (uint32_t i = 0; i < total; i++)
            if (is_driven(&tracks[i])) keys->tracks[keys->track_count++] = tracks[i];
        for (uint32_t i = 0; i < model->header->node_count; i++)
            for (uint32_t kind = 0; kind < 3; kind++)
                animated[i] |= ((const float *)&tracks[i / 4 * 3 + kind].driven)[i % 4] > 0;
    }
    memory_free(tracks);
    return keys;
}

// Moves `pose` a share of the way to `goal`; quaternions go the short way.
static inline void mix_track(Track *pose, Track goal, f32x4 share, bool rotation) {
    f32x4 *p = pose->rows, *g = goal.rows, keep = 1 - share;
    if (rotation) share = flip_signs(share, p[0] * g[0] + p[1] * g[1] + (p[2] * g[2] + p[3] * g[3]));
    *pose = (Track){{p[0] * keep + g[0] * share, p[1] * keep + g[1] * share, p[2] * keep + g[2] * share,
                     p[3] * keep + g[3] * share}};
}

static void mix_clip(Track *pose, f32x4 *totals, const ClipSample *sample) {
    const ClipKeys *clip = sample->keys;
    const float *times = clip->times;
    uint32_t key = 0;
    for (uint32_t span = clip->key_count; span > 1; span -= span / 2)
        key += times[key + span / 2] <= sample->time ? span / 2 : 0;
    uint32_t next = MIN(key + 1, clip->key_count - 1);
    float elapsed = sample->time - times[key], length = times[next] - times[key];
    f32x4 along = splat(elapsed > 0 && length > 0 ? elapsed / length : 0), weight = splat(sample->weight);
    const Track *keys = clip->keys;
    for (const ClipTrack *track = clip->tracks, *end = track + clip->track_count; track < end; track++) {
        const f32x4 *a = keys[track->first + (key & track->keyed)].rows;
        const f32x4 *b = keys[track->first + (next & track->keyed)].rows;
        Track value = {{a[0] + (b[0] - a[0]) * along, a[1] + (b[1] - a[1]) * along, a[2] + (b[2] - a[2]) * along,
                        a[3] + (b[3] - a[3]) * along}};
        f32x4 added = track->driven * weight, total = totals[track->track] += added;
        mix_track(&pose[track->track], value, added / (total + 1e-30f), track->rotation);
    }
}

const Track *pose_blend(const ModelHeader *model, const Track *base, const ClipSample *samples, uint32_t count) {
    static ARRAY(f32x4) scratch;
    if (!count) return base;
    uint32_t tracks = pose_tracks(model), node_tracks = pose_node_tracks(model);
    array_reserve(&scratch, tracks * 5 + 1);
    Track *pose = (Track *)scratch.items;
    f32x4 *totals = (f32x4 *)(pose + tracks);
    // Stores beat memcpy and memset here, which leave WebAssembly for the runtime.
    for (uint32_t i = 0; i < tracks; i++) {
        const f32x4 *rows = base[i].rows;
        pose[i] = (Track){{rows[0], rows[1], rows[2], rows[3]}};
        *(volatile f32x4 *)&totals[i] = splat(0);
    }
    for (uint32_t i = 0; i < count; i++) mix_clip(pose, totals, &samples[i]);
    for (uint32_t i = 0; i < tracks; i++) {
        i32x4 short_of_one = (totals[i] > 0) & (totals[i] < 0.99999f);
        if (sign_bits(short_of_one))
            mix_track(&pose[i], base[i], (f32x4)((i32x4)(1 - totals[i]) & short_of_one), i < node_tracks && i % 3 == 1);
    }
    return pose;
}
