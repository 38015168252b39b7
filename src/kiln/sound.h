/// # Sound
/// A sound's handle names one playing of it. When it has ended, calls on the handle do nothing. What a game can ask
/// about a sound follows from game time alone, so it is the same with the speakers off.
#pragma once

#include "types.h"

/// One playing of a sound.
typedef struct {
    uint32_t id;
} kiln_sound;

/// Sounds whose volume changes together.
typedef enum {
    KILN_SOUND_GROUP_EFFECTS,
    KILN_SOUND_GROUP_MUSIC, ///< The visitor's `music_volume` applies to this one, and `effects_volume` to the rest.
    KILN_SOUND_GROUP_AMBIENCE,
    KILN_SOUND_GROUP_SPEECH,
    KILN_SOUND_GROUP_INTERFACE, ///< Plays on while the game is paused.
} kiln_sound_group;

typedef struct {
    float volume;           ///< From 0 to 16. Default 1.
    float pitch;            ///< The speed of playback, from 1/16 to 16: 2 is an octave up. Default 1.
    bool loop;              ///< Repeats until it is stopped, or its scene or object goes.
    kiln_sound_group group; ///< Default effects.
    kiln_object object;     ///< The sound comes from this object and follows it.
    kiln_vec3 position;     ///< It comes from this point. With neither, it comes from nowhere in particular.
    float distance;         ///< It is at full volume within this distance, and at half at twice this. Default 4.
    float fade;             ///< Seconds to fade in. Default 0.
    float offset;           ///< Seconds to skip at the start. Default 0.
    bool persistent;        ///< Belongs to no scene.
} kiln_sound_desc;

/// Plays a WAV, OGG, MP3 or `.sound.lua` asset.
KILN_API kiln_sound kiln_sound_play(const char *name, const kiln_sound_desc *desc);

/// Loops an asset as the music, fading from the last over these seconds; with no name, fades to silence. Music belongs
/// to no scene, and carries on if it is already what is playing.
/// @optional name fade
KILN_API kiln_sound kiln_sound_music(const char *name, float fade);

/// Ends the sound, fading over these seconds.
/// @optional fade
KILN_API void kiln_sound_stop(kiln_sound sound, float fade);

/// Whether it has neither ended nor been stopped.
KILN_API bool kiln_sound_playing(kiln_sound sound);

/// Seconds into the asset that it has reached.
KILN_API float kiln_sound_time(kiln_sound sound);

/// Changes its volume.
KILN_API void kiln_sound_set_volume(kiln_sound sound, float volume);

/// Changes its speed of playback.
KILN_API void kiln_sound_set_pitch(kiln_sound sound, float pitch);

/// Moves a sound that was given a position.
KILN_API void kiln_sound_set_position(kiln_sound sound, kiln_vec3 position);

/// The length of an asset in seconds.
KILN_API float kiln_sound_duration(const char *name);

/// Multiplies the volume of a group. This is the game's own mix; the visitor's settings multiply it.
KILN_API void kiln_sound_set_group_volume(kiln_sound_group group, float volume);

/// Hears from this object. With none, as at first, the listener is the first view's camera.
/// @optional object
KILN_API void kiln_sound_set_listener(kiln_object object);
