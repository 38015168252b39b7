/// # Scenes
/// One scene at a time is active, and what the game makes meanwhile goes when that scene does. What is made before the
/// first scene, or as `persistent`, stays. Changes of scene happen at the end of the step.
#pragma once

#include "types.h"

/// Every field is optional.
/// @lua none
typedef struct {
    void (*start)(void);         ///< Makes the scene's things, on each load and restart.
    void (*update)(float dt);    ///< Once a step, after the game's own `update`.
    void (*on_paused)(float dt); ///< In place of `update` while the game is paused.
    void (*suspend)(void);       ///< It is being kept while another scene is active.
    void (*resume)(void);        ///< It is active again after being kept.
    void (*stop)(void);          ///< Its things are about to be destroyed.
    const char *pack;            ///< A deferred pack that must arrive before it starts.
} kiln_scene_desc;

/// Names a scene. The descriptor is copied.
/// @lua none
KILN_API void kiln_scene_define(const char *name, const kiln_scene_desc *desc);

/// Makes a scene the active one once its pack is there, and unpauses the game. A kept scene resumes; any other starts
/// afresh. The scene that was active is destroyed or, with `keep`, kept as it is, unseen and costing no time.
/// @optional keep
KILN_API void kiln_scene_switch(const char *name, bool keep);

/// Destroys the active scene and starts it again.
KILN_API void kiln_scene_restart(void);

/// Starts fetching a scene's pack, so that a later switch need not wait.
KILN_API void kiln_scene_preload(const char *name);

/// Whether a switch to the scene would happen without waiting.
KILN_API bool kiln_scene_ready(const char *name);

/// Destroys a kept scene, or the active one, which leaves none active.
KILN_API void kiln_scene_unload(const char *name);

/// The name of the active scene, or none.
KILN_API const char *kiln_scene_current(void);

/// The name of the scene that a switch is waiting for, or none.
KILN_API const char *kiln_scene_next(void);

/// While this is on, what the game makes belongs to no scene. It goes off at the end of the step.
KILN_API void kiln_scene_set_persistent(bool persistent);
