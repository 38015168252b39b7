#include "bake/sound/sound.h"

#include "bake/lua/value.h"

#include <math.h>
#include <string.h>
#include <strings.h>

// Appends the list as a channel, and returns its length.
static uint32_t add_channel(Job *job, Value list, Blob *entry) {
    uint32_t count = 0, clipped = 0;
    const float *numbers = value_rows(value_required(list), 1, 1, &count);
    if (error_pending) return 0;
    if (!count) return value_fail(list, "is empty");
    int16_t *samples = job_alloc(job, count * sizeof *samples);
    for (uint32_t i = 0; i < count; i++) {
        clipped += fabsf(numbers[i]) > 1;
        samples[i] = (int16_t)lrintf(MIN(MAX(numbers[i], -1), 1) * INT16_MAX);
    }
    if (clipped) job_warn(job, "%u of %s lie beyond -1 to 1, and were clipped", clipped, list.where);
    adpcm_encode(samples, count, entry);
    return count;
}

static bool read_samples(Job *job, SoundHeader *header, Blob *entry) {
    Value sound;
    if (!value_load(job, job->path, &sound) || !value_check_keys(sound, "rate samples left right")) return false;
    Value samples = value_field(sound, "samples"), left = value_field(sound, "left"),
          right = value_field(sound, "right");
    bool stereo = value_type(left) != VALUE_NIL || value_type(right) != VALUE_NIL;
    if (stereo && value_type(samples) != VALUE_NIL) return value_fail(samples, "cannot be given with left and right");
    *header = (SoundHeader){.format = SOUND_ADPCM,
                            .channels = stereo ? 2 : 1,
                            .rate = (uint32_t)value_integer(value_field(sound, "rate"), 22050, 8000, 96000)};
    header->frames = add_channel(job, stereo ? left : samples, entry);
    if (stereo && add_channel(job, right, entry) != header->frames) value_fail(right, "must be as long as left");
    return !error_pending;
}

static bool read_file(Job *job, SoundHeader *header, Blob *entry) {
    File file;
    if (!job_read(job, job->path, &file) || !sound_probe(file.data, file.size, header)) return false;
    blob_append(entry, file.data, file.size);
    return true;
}

static bool build(Job *job) {
    SoundHeader header;
    Blob entry = {};
    blob_append(&entry, NULL, sizeof header);
    bool built = strcasecmp(strrchr(job->path, '.'), ".lua") ? read_file(job, &header, &entry)
                                                             : read_samples(job, &header, &entry);
    if (built) {
        memcpy(entry.items, &header, sizeof header);
        job_emit(job, ASSET_SOUND, job->name, entry.items, entry.count);
        job_need_feature(job, "sound");
    }
    array_free(&entry);
    return built;
}

static bool describe(Json *json, const Asset *asset, const InspectOptions *) {
    const SoundHeader *header = (const SoundHeader *)asset->data;
    if (asset->size < sizeof *header || !header->rate) return fail("the sound %s is damaged", asset->name);
    json_string(json, "format", header->format == SOUND_ADPCM ? "adpcm" : "file");
    json_number(json, "channels", header->channels);
    json_number(json, "rate", header->rate);
    json_number(json, "seconds", (double)header->frames / header->rate);
    return true;
}

const Builder sound_builder = {
    .kind = ASSET_SOUND, .endings = ".wav .ogg .oga .opus .mp3 .sound.lua", .build = build, .describe = describe};
