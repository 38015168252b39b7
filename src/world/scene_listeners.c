#include "world/scene.h"

uint16_t scene_active;

static SceneListener *listeners;

void scene_listen(SceneListener *listener) {
    SceneListener **link = &listeners;
    while (*link && *link != listener) link = &(*link)->next;
    *link = listener;
}

void scene_announce(uint16_t scene, SceneChange change) {
    for (SceneListener *listener = listeners; listener; listener = listener->next) listener->changed(scene, change);
}
