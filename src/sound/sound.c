// The sounds that are playing, followed in game time.
#include "kiln/sound.h"

#include "core/error.h"
#include "core/pool.h"
#include "core/values.h"
#include "kiln/camera.h"
#include "kiln/math.h"
#include "kiln/settings.h"
#include "pack/pack.h"
#include "sound/output.h"
#include "world/object.h"
#include "world/scene.h"
#include "world/system.h"

#define VOICE_COUNT 128
#define GROUP_COUNT (KILN_SOUND_GROUP_INTERFACE + 1)
#define LOUDEST 16
#define PITCH_RANGE 16
#define LONGEST_FADE 3600

const char kiln_feature_sound = 1;

typedef struct {
    uint32_t handle, serial;
    AssetId asset;
    double time, duration;
    float volume, pitch;
    float distance; // 0 if it has no place
    kiln_object object;
    kiln_vec3 position;
    kiln_sound_group group;
    uint16_t scene;
    bool loop;
    bool in_objects_scene; // and so handed over with it
    bool suspended;
    bool began_paused; // a menu's sound, which this pause does not hold
    bool sounding;     // the page is playing it
    SoundMix mix;      // as the page last heard
} Voice;

static Pool voices = POOL("sound", Voice);
static uint32_t voice_count, last_serial;
static float group_volumes[GROUP_COUNT] = {1, 1, 1, 1, 1};
static kiln_object listener;
static kiln_sound music;

static Voice *voice_after(const Voice *voice) {
    for (uint32_t slot = voice ? pool_slot(voice->handle) + 1u : 1; slot < voices.slots.count; slot++)
        if (pool_handle(&voices, slot)) return pool_find(&voices, pool_handle(&voices, slot));
    return NULL;
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares its argument.
#define each_voice(voice) for (Voice *voice = voice_after(NULL); voice; voice = voice_after(voice))

static SoundMix mix_of(const Voice *voice) {
    kiln_setting share =
        voice->group == KILN_SOUND_GROUP_MUSIC ? KILN_SETTING_MUSIC_VOLUME : KILN_SETTING_EFFECTS_VOLUME;
    float settings = kiln_settings_get(KILN_SETTING_VOLUME) * kiln_settings_get(share);
    kiln_vec3 place = voice->position;
    const Object *ears = object_find(listener);
    if (voice->distance > 0 && (!ears || ears->flags & OBJECT_SUSPENDED)) ears = object_find(kiln_camera_current());
    if (voice->distance > 0 && ears) {
        // Along the listener's axes, but in metres whatever its scale.
        Affine pose = object_world_transform(ears);
        kiln_vec3 offset = kiln_vec3_sub(place, affine_column(&pose, 3));
        float along[3];
        for (int axis = 0; axis < 3; axis++)
            along[axis] = kiln_vec3_dot(offset, kiln_vec3_normalize(affine_column(&pose, axis)));
        place = (kiln_vec3){along[0], along[1], along[2]};
    }
    return (SoundMix){voice->volume * group_volumes[voice->group] * settings, voice->pitch, place.x, place.y, place.z};
}

static void set_sounding(Voice *voice, bool sounding, float fade) {
    if (voice->sounding == sounding) return;
    voice->sounding = sounding;
    voice->mix = mix_of(voice);
    sound_command((SoundCommand){sounding ? SOUND_PLAY : SOUND_STOP, voice->handle, voice->asset, voice->loop,
                                 (float)voice->time, fade, voice->distance, voice->mix});
}

static void forget(const Voice *voice) {
    pool_remove(&voices, voice->handle);
    voice_count--;
}

static void stop(Voice *voice, float fade) {
    set_sounding(voice, false, fade);
    forget(voice);
}

// False if its object has gone.
static bool follow_object(Voice *voice) {
    if (!voice->object.id) return true;
    if (!object_find(voice->object)) return false;
    voice->position = kiln_object_world_position(voice->object);
    return true;
}

static void end_step(float dt) {
    each_voice(voice) {
        if (voice->suspended) continue;
        if (!follow_object(voice) && voice->loop) {
            stop(voice, 0);
            continue;
        }
        voice->began_paused &= world_clock.paused;
        set_sounding(voice, !world_clock.paused || voice->began_paused || voice->group == KILN_SOUND_GROUP_INTERFACE,
                     0);
        if (voice->sounding) voice->time += (double)dt * voice->pitch;
        if (voice->time < voice->duration) continue;
        // The page lets a sound run to its end by itself.
        if (voice->loop)
            voice->time -= voice->duration * floor(voice->time / voice->duration);
        else
            forget(voice);
    }
}

static void submit(void) {
    each_voice(voice) {
        if (!voice->sounding) continue;
        SoundMix mix = mix_of(voice);
        if (memcmp(&mix, &voice->mix, sizeof mix) != 0)
            sound_command((SoundCommand){.verb = SOUND_CHANGE, .voice = voice->handle, .mix = voice->mix = mix});
    }
    sound_flush();
}

static void scene_changed(uint16_t scene, SceneChange change) {
    each_voice(voice) {
        const Object *object = voice->in_objects_scene ? object_find(voice->object) : NULL;
        if (object) voice->scene = object->scene;
        if (voice->scene != scene) continue;
        voice->suspended = change == SCENE_SUSPENDED;
        if (change == SCENE_ENDED)
            stop(voice, 0);
        else
            set_sounding(voice, !voice->suspended, 0);
    }
}

__attribute__((constructor)) static void add_sound(void) {
    static System system = {
        .order = SYSTEM_SOUND, .end_step = end_step, .submit = submit, .assets_changed = sound_assets_changed};
    static SceneListener scenes = {.changed = scene_changed};
    system_add(&system);
    scene_listen(&scenes);
}

// Fails, and gives 0, if there is no such sound.
static double duration_of(const char *name, AssetId *id) {
    *id = asset_require(ASSET_SOUND, name);
    if (!*id) return 0;
    const Asset *asset = asset_get(*id);
    const SoundHeader *header = (const SoundHeader *)asset->data;
    if (asset->size >= sizeof *header && header->rate && header->frames) return (double)header->frames / header->rate;
    return fail("the sound %s is damaged", asset->name);
}

float kiln_sound_duration(const char *name) {
    AssetId id;
    return (float)duration_of(name, &id);
}

static bool check_volume(float volume) {
    return check_range("the volume", volume, 0, LOUDEST);
}

static bool check_pitch(float pitch) {
    return check_range("the pitch", pitch, 1.0f / PITCH_RANGE, PITCH_RANGE);
}

static bool check_fade(float fade) {
    return check_range("the fade", fade, 0, LONGEST_FADE);
}

static bool check_group(kiln_sound_group group) {
    return (uint32_t)group < GROUP_COUNT || fail("there is no sound group %d", (int)group);
}

// The oldest sound that would have ended anyway gives way.
static bool make_room(void) {
    if (voice_count < VOICE_COUNT) return true;
    Voice *oldest = NULL;
    each_voice(voice) {
        if (!voice->loop && (!oldest || voice->serial < oldest->serial)) oldest = voice;
    }
    if (!oldest) return fail("too many looping sounds: the limit is %d", VOICE_COUNT);
    stop(oldest, 0);
    return true;
}

kiln_sound kiln_sound_play(const char *name, const kiln_sound_desc *desc) {
    kiln_sound_desc asked = desc ? *desc : (kiln_sound_desc){};
    bool placed = asked.object.id || !vec3_is_unset(asked.position);
    Voice voice = {.serial = ++last_serial,
                   .volume = or_default(asked.volume, 1),
                   .pitch = or_default(asked.pitch, 1),
                   .distance = or_default(asked.distance, 4),
                   .object = asked.object,
                   .position = asked.position,
                   .group = asked.group,
                   .scene = asked.persistent ? 0 : object_spawn_scene,
                   .loop = asked.loop,
                   .began_paused = world_clock.paused};
    voice.duration = duration_of(name, &voice.asset);
    if (voice.duration <= 0 || !check_volume(voice.volume) || !check_pitch(voice.pitch) || !check_fade(asked.fade) ||
        !check_group(voice.group) || !check_range("the distance", voice.distance, 0.001f, 1e6f) ||
        !check_range("the offset", asked.offset, 0, (float)voice.duration) ||
        !check_numbers("the position", voice.position) || (voice.object.id && !object_get(voice.object)) ||
        !make_room())
        return (kiln_sound){};
    voice.time = asked.offset;
    voice.in_objects_scene = voice.scene && voice.object.id && object_find(voice.object)->scene == voice.scene;
    if (!placed) voice.distance = 0;
    Voice *added = pool_add(&voices, &voice.handle);
    *added = voice;
    voice_count++;
    follow_object(added);
    set_sounding(added, true, asked.fade);
    return (kiln_sound){voice.handle};
}

kiln_sound kiln_sound_music(const char *name, float fade) {
    AssetId asset = 0;
    if (!check_fade(fade) || (name && duration_of(name, &asset) <= 0)) return (kiln_sound){};
    const Voice *playing = pool_find(&voices, music.id);
    if (playing && playing->asset == asset) return music;
    kiln_sound_stop(music, fade);
    kiln_sound_desc desc = {.loop = true, .group = KILN_SOUND_GROUP_MUSIC, .fade = fade, .persistent = true};
    return music = name ? kiln_sound_play(name, &desc) : (kiln_sound){};
}

void kiln_sound_stop(kiln_sound sound, float fade) {
    Voice *voice = pool_find(&voices, sound.id);
    if (check_fade(fade) && voice) stop(voice, fade);
}

bool kiln_sound_playing(kiln_sound sound) {
    return pool_find(&voices, sound.id);
}

float kiln_sound_time(kiln_sound sound) {
    const Voice *voice = pool_find(&voices, sound.id);
    return voice ? (float)voice->time : 0;
}

void kiln_sound_set_volume(kiln_sound sound, float volume) {
    Voice *voice = pool_find(&voices, sound.id);
    if (check_volume(volume) && voice) voice->volume = volume;
}

void kiln_sound_set_pitch(kiln_sound sound, float pitch) {
    Voice *voice = pool_find(&voices, sound.id);
    if (check_pitch(pitch) && voice) voice->pitch = pitch;
}

void kiln_sound_set_position(kiln_sound sound, kiln_vec3 position) {
    Voice *voice = pool_find(&voices, sound.id);
    if (!check_numbers("the position", position) || !voice) return;
    if (voice->distance <= 0) {
        fail("this sound has no place: give it a position when it is played");
        return;
    }
    voice->object.id = 0;
    voice->position = position;
}

void kiln_sound_set_group_volume(kiln_sound_group group, float volume) {
    if (check_group(group) && check_volume(volume)) group_volumes[group] = volume;
}

void kiln_sound_set_listener(kiln_object object) {
    if (!object.id || object_get(object)) listener = object;
}
