#include "kiln/scene.h"

#include "core/error.h"
#include "core/hash.h"
#include "kiln/game.h"
#include "kiln/page.h"
#include "kiln/view.h"
#include "pack/pack.h"
#include "world/object.h"
#include "world/scene.h"
#include "world/system.h"
#include "world/views.h"

#include <string.h>

#define SCENE_COUNT 256
#define SCENE_NAME_SIZE 96
#define KEPT_CAMERAS 4

typedef struct {
    char name[SCENE_NAME_SIZE];
    kiln_scene_desc calls;
    AssetId pack;
    bool loaded, unloading;
    kiln_object cameras[KEPT_CAMERAS]; // of the canvas's views, while it is kept
} Scene;

// A scene's number is its index, so the first is a blank that stands for none.
static ARRAY(Scene) scenes;
static uint16_t next;
static bool keep_active, any_unloading;

static Scene *scene_at(uint16_t scene) {
    return array_reach(&scenes, scene);
}

static uint16_t scene_find(const char *name) {
    for (uint32_t scene = 1; name && scene < scenes.count; scene++)
        if (!strcmp(scenes.items[scene].name, name)) return (uint16_t)scene;
    return 0;
}

static uint16_t scene_require(const char *name) {
    uint16_t scene = scene_find(name);
    if (!scene) fail("no scene is called \"%s\": define it first", name ? name : "");
    return scene;
}

static void activate(uint16_t scene) {
    scene_active = object_spawn_scene = scene;
}

static void call(void (*function)(void)) {
    if (function && !error_pending) function();
}

// Changing the topmost objects of a scene changes their descendants too.
static void change_contents(uint16_t scene, SceneChange change) {
    for (uint32_t slot = 1; slot < object_slot_end; slot++) {
        Object *object = object_at(slot);
        if (object_slot(object) != slot || object->scene != scene) continue;
        const Object *parent = object_parent(object);
        if (parent && parent->scene == scene) continue;
        if (change == SCENE_ENDED)
            kiln_object_destroy(object_handle(object));
        else
            object_set_suspended(object, change == SCENE_SUSPENDED);
    }
    scene_announce(scene, change);
}

static void end_scene(uint16_t scene) {
    uint16_t other = scene_active == scene ? 0 : scene_active;
    activate(scene);
    call(scene_at(scene)->calls.stop);
    scene_at(scene)->loaded = false;
    activate(other);
    change_contents(scene, SCENE_ENDED);
}

static void suspend_active(void) {
    uint16_t scene = scene_active;
    call(scene_at(scene)->calls.suspend);
    for (uint32_t i = 0; i < KEPT_CAMERAS; i++) {
        kiln_view view = kiln_view_get(i + 1);
        scene_at(scene)->cameras[i] = view.id ? view_camera(view) : (kiln_object){};
    }
    change_contents(scene, SCENE_SUSPENDED);
}

static void enter(uint16_t scene) {
    activate(scene);
    if (!scene_at(scene)->loaded) {
        scene_at(scene)->loaded = true;
        call(scene_at(scene)->calls.start);
        return;
    }
    change_contents(scene, SCENE_RESUMED);
    for (uint32_t i = 0; i < KEPT_CAMERAS; i++) {
        kiln_view view = kiln_view_get(i + 1);
        kiln_object camera = scene_at(scene)->cameras[i];
        if (view.id && object_find(camera)) kiln_view_set_camera(view, camera);
    }
    call(scene_at(scene)->calls.resume);
}

static const char *pack_name(uint16_t scene) {
    return scene_at(scene)->pack ? asset_get(scene_at(scene)->pack)->name : NULL;
}

static bool is_ready(uint16_t scene) {
    return !pack_name(scene) || kiln_pack_ready(pack_name(scene));
}

static void make_changes(void) {
    bool unloading = any_unloading;
    any_unloading = false;
    for (uint32_t scene = 1; unloading && scene < scenes.count; scene++) {
        bool doomed = scenes.items[scene].unloading && scenes.items[scene].loaded;
        scenes.items[scene].unloading = false;
        if (doomed) end_scene((uint16_t)scene);
    }
    if (next && is_ready(next) && !error_pending) {
        uint16_t scene = next;
        bool keep = keep_active;
        next = 0;
        kiln_set_paused(false);
        activate(scene_active);
        if (scene_active && scene_parting && (!keep || scene_active != scene)) scene_parting();
        if (scene_active && !keep) end_scene(scene_active);
        if (scene_active && scene_active != scene) suspend_active();
        if (scene_active != scene) enter(scene);
    }
    activate(scene_active);
}

static void update(float dt) {
    const kiln_scene_desc *calls = &scene_at(scene_active)->calls;
    void (*function)(float) = world_clock.paused ? calls->on_paused : calls->update;
    if (function) function(dt);
}

static void end_step(float) {
    make_changes();
}

static uint64_t hash(uint64_t state) {
    return hash_bytes(state, &scene_active, sizeof scene_active);
}

static System scene_system = {
    .order = SYSTEM_SCENES, .started = make_changes, .update = update, .end_step = end_step, .hash = hash};

void kiln_scene_define(const char *name, const kiln_scene_desc *desc) {
    kiln_scene_desc calls = desc ? *desc : (kiln_scene_desc){};
    size_t length = name ? strlen(name) : 0;
    uint32_t scene = scene_find(name);
    if (!scene) scene = MAX(scenes.count, 1);
    AssetId pack = calls.pack ? asset_require(ASSET_PACK, calls.pack) : 0;
    if (!length || length >= SCENE_NAME_SIZE) {
        fail("the name of a scene must have from 1 to %d bytes", SCENE_NAME_SIZE - 1);
    } else if (scene > SCENE_COUNT) {
        fail("too many scenes: the limit is %d", SCENE_COUNT);
    } else if (pack || !calls.pack) {
        system_add(&scene_system);
        // Reserved whole, so that the names that games are given stay where they are.
        array_reserve(&scenes, SCENE_COUNT + 1);
        Scene *defined = scene_at((uint16_t)scene);
        memmove(defined->name, name, length);
        defined->calls = calls;
        defined->pack = pack;
    }
}

void kiln_scene_preload(const char *name) {
    uint16_t scene = scene_require(name);
    if (scene && pack_name(scene)) kiln_pack_load(pack_name(scene));
}

void kiln_scene_switch(const char *name, bool keep) {
    uint16_t scene = scene_require(name);
    if (!scene) return;
    kiln_scene_preload(name);
    next = scene;
    keep_active = keep;
}

void kiln_scene_restart(void) {
    if (scene_active)
        kiln_scene_switch(kiln_scene_current(), false);
    else
        fail("there is no scene to restart: define one and switch to it");
}

bool kiln_scene_ready(const char *name) {
    uint16_t scene = scene_require(name);
    return scene && is_ready(scene);
}

void kiln_scene_unload(const char *name) {
    uint16_t scene = scene_require(name);
    if (scene) any_unloading = scene_at(scene)->unloading = true;
}

const char *kiln_scene_current(void) {
    return scene_active ? scene_at(scene_active)->name : NULL;
}

const char *kiln_scene_next(void) {
    return next ? scene_at(next)->name : NULL;
}

void kiln_scene_set_persistent(bool persistent) {
    object_spawn_scene = persistent ? 0 : scene_active;
}
