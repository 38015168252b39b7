#include "bake/model/assimp/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Reader *reader;
    double ticks_per_second;
    ARRAY(SceneChannel) channels;
} ClipReader;

// `count` is of values, three to a cubic key.
static SceneChannel *add_channel(ClipReader *clip, int32_t node, Property property, uint32_t count,
                                 enum aiAnimInterpolation how) {
    // The other importers leave it at whatever their keys were made with.
    bool is_gltf = clip->reader->format == FORMAT_GLTF;
    Interpolation interpolation = is_gltf && how == aiAnimInterpolation_Step           ? KEYS_STEP
                                  : is_gltf && how == aiAnimInterpolation_Cubic_Spline ? KEYS_CUBIC
                                                                                       : KEYS_LINEAR;
    SceneChannel *channel = array_push(&clip->channels);
    *channel = (SceneChannel){.node = (uint32_t)node,
                              .property = property,
                              .interpolation = interpolation,
                              .key_count = interpolation == KEYS_CUBIC ? count / 3 : count,
                              .times = JOB_ARRAY(clip->reader->job, double, count),
                              .values = JOB_ARRAY(clip->reader->job, f32x4, count),
                              .filler = is_gltf && count == 1};
    return channel;
}

static void set_key(const ClipReader *clip, SceneChannel *channel, uint32_t index, double ticks, f32x4 value) {
    channel->times[channel->interpolation == KEYS_CUBIC ? index / 3 : index] = ticks / clip->ticks_per_second;
    channel->values[index] = value;
}

static SceneChannel *add_vectors(ClipReader *clip, int32_t node, Property property, const struct aiVectorKey *keys,
                                 uint32_t count) {
    SceneChannel *channel = count ? add_channel(clip, node, property, count, keys->mInterpolation) : NULL;
    for (uint32_t i = 0; i < count; i++)
        set_key(clip, channel, i, keys[i].mTime, (f32x4){keys[i].mValue.x, keys[i].mValue.y, keys[i].mValue.z});
    return channel;
}

// Returns whether it drives anything in the scene.
static bool add_node_channels(ClipReader *clip, const struct aiNodeAnim *from) {
    const char *name = from->mNodeName.data, *mark = strrchr(name, GLTF_MARK);
    bool is_weight = mark != strchr(name, GLTF_MARK);
    if (is_weight) name = job_format(clip->reader->job, "%.*s", (int)(mark - name), name);
    int32_t node = reader_node(clip->reader, name);
    if (node < 0) return false;
    SceneChannel *position = add_vectors(clip, node, is_weight ? PROPERTY_MORPH : PROPERTY_POSITION,
                                         from->mPositionKeys, from->mNumPositionKeys);
    if (is_weight) {
        if (position) position->morph = (uint32_t)strtoul(mark + 1, NULL, 10);
        return true;
    }
    add_vectors(clip, node, PROPERTY_SCALE, from->mScalingKeys, from->mNumScalingKeys);
    const struct aiQuatKey *keys = from->mRotationKeys;
    uint32_t count = from->mNumRotationKeys;
    SceneChannel *rotation = count ? add_channel(clip, node, PROPERTY_ROTATION, count, keys->mInterpolation) : NULL;
    for (uint32_t i = 0; i < count; i++)
        set_key(clip, rotation, i, keys[i].mTime,
                (f32x4){keys[i].mValue.x, keys[i].mValue.y, keys[i].mValue.z, keys[i].mValue.w});
    return true;
}

// A key lists only the targets that are keyed at its time.
static void add_morph_channels(ClipReader *clip, const struct aiMeshMorphAnim *from) {
    const char *name = from->mName.data;
    int32_t node = reader_node(clip->reader, job_format(clip->reader->job, "%.*s", (int)strcspn(name, "*"), name));
    ARRAY(uint32_t) channels = {}; // for each target, 1 + the index of its own
    for (const struct aiMeshMorphKey *key = from->mKeys; node >= 0 && key < from->mKeys + from->mNumKeys; key++) {
        for (uint32_t i = 0; i < key->mNumValuesAndWeights; i++) {
            uint32_t morph = MIN(key->mValues[i], MODEL_MAX_ITEMS), *number = array_reach(&channels, morph);
            if (!*number) {
                SceneChannel *added =
                    add_channel(clip, node, PROPERTY_MORPH, from->mNumKeys, aiAnimInterpolation_Linear);
                added->morph = morph;
                added->key_count = 0;
                added->filler = false;
                *number = clip->channels.count;
            }
            SceneChannel *channel = &clip->channels.items[*number - 1];
            if (channel->key_count < from->mNumKeys)
                set_key(clip, channel, channel->key_count++, key->mTime, (f32x4){(float)key->mWeights[i]});
        }
    }
    array_free(&channels);
}

static void add_animation(ClipReader *clip, const struct aiAnimation *from, SceneClip *into) {
    clip->ticks_per_second = from->mTicksPerSecond > 0 ? from->mTicksPerSecond : 25;
    into->seconds = fmax(into->seconds, from->mDuration / clip->ticks_per_second);
    for (uint32_t i = 0; i < from->mNumChannels; i++) {
        const char *name = from->mChannels[i]->mNodeName.data;
        // In glTF it is merely in another of the file's scenes.
        if (!add_node_channels(clip, from->mChannels[i]) && clip->reader->format != FORMAT_GLTF)
            job_warn(clip->reader->job, "the clip \"%s\" drives \"%s\", which is not in the scene", from->mName.data,
                     name);
    }
    for (uint32_t i = 0; i < from->mNumMorphMeshChannels; i++) add_morph_channels(clip, from->mMorphMeshChannels[i]);
}

static bool is_finite(const SceneClip *clip) {
    for (const SceneChannel *channel = clip->channels; channel < clip->channels + clip->channel_count; channel++) {
        uint32_t stride = channel->interpolation == KEYS_CUBIC ? 3 : 1;
        for (uint32_t i = 0; i < channel->key_count * stride; i++)
            if (!isfinite(channel->times[i / stride]) ||
                !isfinite(lane_sum(channel->values[i] * channel->values[i])[0]))
                return false;
    }
    return clip->seconds < 1e8;
}

bool read_clips(Reader *reader) {
    const struct aiScene *source = reader->source;
    Scene *scene = reader->scene;
    scene->clips = JOB_ARRAY(reader->job, SceneClip, source->mNumAnimations);
    for (uint32_t next = 0; next < source->mNumAnimations;) {
        SceneClip *clip = &scene->clips[scene->clip_count++];
        const char *name = source->mAnimations[next]->mName.data;
        clip->name = *name && !reader->lists_no_clips ? job_format(reader->job, "%s", name) : NULL;
        ClipReader clip_reader = {.reader = reader};
        do add_animation(&clip_reader, source->mAnimations[next++], clip);
        while (reader->lists_no_clips && next < source->mNumAnimations);
        clip->channel_count = clip_reader.channels.count;
        clip->channels = JOB_ARRAY(reader->job, SceneChannel, clip->channel_count);
        if (clip->channel_count)
            memcpy(clip->channels, clip_reader.channels.items, clip->channel_count * sizeof(SceneChannel));
        array_free(&clip_reader.channels);
        if (!is_finite(clip)) return fail("the clip \"%s\" has a key that is not a finite number", name);
    }
    return true;
}
