// Scenes as the rest of the engine sees them. Whatever a game makes notes `object_spawn_scene` as its owner, and a
// listener lets it go with that scene. Listening does not link the scenes themselves.
#pragma once

#include "core/pool.h"

typedef enum { SCENE_SUSPENDED, SCENE_RESUMED, SCENE_ENDED } SceneChange;

typedef struct SceneListener {
    // The scene's objects have already been suspended, resumed or destroyed.
    void (*changed)(uint16_t scene, SceneChange change);
    struct SceneListener *next;
} SceneListener;

// Adding one twice does nothing.
void scene_listen(SceneListener *listener);
void scene_announce(uint16_t scene, SceneChange change);

// Set by physics: called before the active scene is kept or ends, while it can still hear events.
extern void (*scene_parting)(void);

// For an item of a pool that a game has just made: calls `release` if it is still there when the scene ends and, should
// that leave it, whenever another does.
void scene_own(const Pool *pool, uint32_t handle, void (*release)(uint32_t handle));

// 0 if none is.
extern uint16_t scene_active;
