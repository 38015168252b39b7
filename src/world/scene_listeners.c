#include "world/scene.h"

#include "world/object.h"

// The owner of what was still in use when its scene ended.
#define ANY_SCENE UINT16_MAX

uint16_t scene_active;
void (*scene_parting)(void);

typedef struct {
    const Pool *pool;
    void (*release)(uint32_t handle);
    uint32_t handle;
    uint16_t scene;
} Owned;

static SceneListener *listeners;
static ARRAY(Owned) owned;

static void forget_gone(void) {
    uint32_t kept = 0;
    array_each(item, &owned) {
        if (pool_find(item->pool, item->handle)) owned.items[kept++] = *item;
    }
    owned.count = kept;
}

void scene_own(const Pool *pool, uint32_t handle, void (*release)(uint32_t handle)) {
    if (!object_spawn_scene || !handle) return;
    if (owned.count == owned.capacity) {
        forget_gone();
        array_reserve(&owned, owned.count * 2);
    }
    *array_push(&owned) = (Owned){pool, release, handle, object_spawn_scene};
}

void scene_listen(SceneListener *listener) {
    SceneListener **link = &listeners;
    while (*link && *link != listener) link = &(*link)->next;
    *link = listener;
}

void scene_announce(uint16_t scene, SceneChange change) {
    for (SceneListener *listener = listeners; listener; listener = listener->next) listener->changed(scene, change);
    if (change != SCENE_ENDED) return;
    // The newest first, as it may use an older one.
    for (uint32_t i = owned.count; i--;) {
        Owned item = owned.items[i];
        if (item.scene != scene && item.scene != ANY_SCENE) continue;
        owned.items[i].scene = ANY_SCENE;
        if (pool_find(item.pool, item.handle)) item.release(item.handle);
    }
    forget_gone();
}
