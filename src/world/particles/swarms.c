#include "world/particles/swarms.h"

#include "core/error.h"
#include "core/hash.h"
#include "core/values.h"
#include "frame/frame.h"
#include "kiln/material.h"
#include "kiln/math.h"
#include "world/object.h"
#include "world/resources.h"
#include "world/scene.h"
#include "world/system.h"

typedef struct {
    double time; // of the first birth
    float gap;
    uint32_t end; // the serial number after the last
} Run;

typedef struct {
    AssetId emitter; // 0: the slot is free
    uint16_t scene;
    uint8_t layers;
    bool kept;
    double clock; // while kept its time, and otherwise how far that is behind the game's
    uint32_t first, end;
    uint32_t runs_first; // where the first run begins, which the capacity may have left behind `first`
    ARRAY(Run) runs;
    ARRAY(FrameBirths) unsent; // one for each of the last runs
} Swarm;

typedef struct {
    uint32_t revision; // the one that was checked; 0: never loaded
    uint16_t texture;
} Loaded;

static ARRAY(Swarm) swarms;
static ARRAY(Loaded) loaded; // by asset

static const EmitterHeader *header_of(AssetId emitter) {
    return (const EmitterHeader *)asset_get(emitter)->data;
}

static double time_of(const Swarm *swarm, double game_time) {
    return swarm->kept ? swarm->clock : game_time - swarm->clock;
}

static void empty(Swarm *swarm) {
    swarm->first = swarm->runs_first = swarm->end;
    swarm->runs.count = swarm->unsent.count = 0;
}

static void drop_runs(Swarm *swarm, uint32_t count) {
    if (!count) return;
    swarm->runs_first = swarm->runs.items[count - 1].end;
    if ((int32_t)(swarm->runs_first - swarm->first) > 0) swarm->first = swarm->runs_first;
    swarm->runs.count -= count;
    memmove(swarm->runs.items, swarm->runs.items + count, swarm->runs.count * sizeof(Run));
    if (swarm->unsent.count <= swarm->runs.count) return;
    FrameBirths *unsent = swarm->unsent.items;
    memmove(unsent, unsent + swarm->unsent.count - swarm->runs.count, swarm->runs.count * sizeof *unsent);
    swarm->unsent.count = swarm->runs.count;
}

// Drawing lags by up to a step, so this goes by the time at which the step began.
static void retire(float dt) {
    array_each(swarm, &swarms) {
        if (!swarm->emitter || swarm->kept) continue;
        double dead_before = time_of(swarm, world_clock.time) - dt - header_of(swarm->emitter)->block.life[1];
        uint32_t count = 0;
        for (uint32_t first = swarm->runs_first; count < swarm->runs.count; count++) {
            const Run *run = &swarm->runs.items[count];
            if (run->time + (double)run->gap * (run->end - first - 1) > dead_before) break;
            first = run->end;
        }
        drop_runs(swarm, count);
    }
}

static void submit(void) {
    array_each(swarm, &swarms) {
        double time = time_of(swarm, world_clock.draw_time);
        *(FrameSwarm *)frame_add(FRAME_EMITTERS, sizeof(FrameSwarm)) = (FrameSwarm){
            .time = time,
            .slot = (uint32_t)(swarm - swarms.items),
            .emitter = swarm->emitter,
            .first = swarm->first,
            .end = swarm->end,
            .texture = loaded.items[swarm->emitter].texture,
            .layers = swarm->kept ? 0 : swarm->layers,
        };
        array_each(births, &swarm->unsent) {
            *(FrameBirths *)frame_add(FRAME_PARTICLE_SPAWNS, sizeof *births) = *births;
        }
        swarm->unsent.count = 0;
    }
}

static uint64_t hash(uint64_t state) {
    array_each(swarm, &swarms) state = hash_bytes(state, &swarm->end, sizeof swarm->end);
    return state;
}

static bool read_asset(AssetId id) {
    const Asset *asset = asset_get(id);
    Loaded *entry = array_reach(&loaded, id);
    if (entry->revision == asset->revision) return true;
    *entry = (Loaded){};
    if (!emitter_is_valid(asset->data, asset->size)) return fail("the emitter \"%s\" is damaged", asset->name);
    if (!emitter_check_meshes(header_of(id))) return false;
    const char *texture = asset_text(asset->data, header_of(id)->texture);
    *entry = (Loaded){asset->revision, texture ? texture_slot(kiln_texture_load(texture)) : 0};
    return true;
}

static void assets_changed(void) {
    for (AssetId id = 1; id < loaded.count; id++)
        if (loaded.items[id].revision) read_asset(id);
    array_each(swarm, &swarms) {
        if (loaded.items[swarm->emitter].revision) continue;
        swarm->emitter = 0;
        empty(swarm);
    }
}

static void scene_changed(uint16_t scene, SceneChange change) {
    array_each(swarm, &swarms) {
        if (swarm->scene != scene) continue;
        if (change == SCENE_ENDED) {
            swarm->emitter = 0;
            empty(swarm);
        } else if (swarm->kept != (change == SCENE_SUSPENDED)) {
            swarm->kept = !swarm->kept;
            swarm->clock = world_clock.time - swarm->clock;
        }
    }
}

kiln_emitter kiln_emitter_load(const char *name) {
    static System system = {
        .order = SYSTEM_EFFECTS, .step = retire, .submit = submit, .hash = hash, .assets_changed = assets_changed};
    static SceneListener listener = {.changed = scene_changed};
    AssetId id = asset_require(ASSET_EMITTER, name);
    if (!id || !read_asset(id)) return (kiln_emitter){};
    system_add(&system);
    scene_listen(&listener);
    return (kiln_emitter){id};
}

const EmitterHeader *emitter_get(kiln_emitter emitter) {
    if (emitter.id < loaded.count && loaded.items[emitter.id].revision) return header_of(emitter.id);
    fail(emitter.id ? "this is not an emitter" : "no emitter was given");
    return NULL;
}

static Swarm *find_swarm(AssetId emitter, uint16_t scene, uint8_t layers) {
    Swarm *spare = NULL;
    array_each(swarm, &swarms) {
        if (swarm->emitter == emitter && swarm->scene == scene && swarm->layers == layers) return swarm;
        if (!swarm->emitter && !spare) spare = swarm;
    }
    spare = spare ? spare : array_push(&swarms);
    spare->emitter = emitter;
    spare->scene = scene;
    spare->layers = layers;
    spare->kept = false;
    spare->clock = 0;
    return spare;
}

void swarms_add(kiln_emitter emitter, uint16_t scene, uint8_t layers, FrameBirths births, uint32_t count) {
    if (!count) return;
    Swarm *swarm = find_swarm(emitter.id, scene, layers);
    births.time += time_of(swarm, world_clock.time);
    births.first = swarm->end;
    swarm->end += count;
    *array_push(&swarm->runs) = (Run){births.time, births.gap, swarm->end};
    *array_push(&swarm->unsent) = births;

    // Past the capacity the oldest make room. Runs that are wholly gone go in bulk.
    uint32_t capacity = header_of(emitter.id)->capacity;
    if (swarm->end - swarm->first > capacity) swarm->first = swarm->end - capacity;
    if (swarm->first - swarm->runs_first <= capacity) return;
    uint32_t gone = 0;
    while (gone < swarm->runs.count && (int32_t)(swarm->runs.items[gone].end - swarm->first) <= 0) gone++;
    drop_runs(swarm, gone);
}

uint32_t emitter_burst_count(const EmitterHeader *emitter, uint32_t count) {
    if (count > EMITTER_MAX_PARTICLES)
        return fail("a burst may have at most %u particles, not %u", EMITTER_MAX_PARTICLES, count);
    if (count) return count;
    return emitter->burst ? emitter->burst : (uint32_t)MIN(ceilf(emitter->rate), EMITTER_MAX_PARTICLES);
}

kiln_quat rotation_from_up(kiln_vec3 direction) {
    kiln_vec3 to = kiln_vec3_normalize(direction);
    if (to.y < -0.999999f) return (kiln_quat){1, 0, 0, 0};
    float w = 1 + to.y, scale = 1 / sqrtf(to.z * to.z + to.x * to.x + w * w);
    return (kiln_quat){to.z * scale, 0, -to.x * scale, w * scale};
}

void kiln_particles_burst(kiln_emitter emitter, kiln_vec3 position, const kiln_burst_desc *desc) {
    kiln_burst_desc wanted = desc ? *desc : (kiln_burst_desc){};
    const EmitterHeader *header = emitter_get(emitter);
    float scale = or_default(wanted.scale, 1);
    if (!header || !check_numbers("position", position) || !check_numbers("direction", wanted.direction) ||
        !check_numbers("velocity", wanted.velocity) || !check_color("tint", wanted.tint) ||
        !check_range("scale", scale, 0, 1e4f))
        return;
    FrameBirths births = {.position = position,
                          .rotation = rotation_from_up(wanted.direction),
                          .velocity = wanted.velocity,
                          .scale = scale,
                          .tint = color_pack(color_or_default(wanted.tint, (kiln_color){1, 1, 1, 1}))};
    swarms_add(emitter, object_spawn_scene, 1, births, emitter_burst_count(header, wanted.count));
}

// Of the run that begins at `first`, less its first `skipped`. Every EMITTER_LIVES-th particle has the same life.
static uint32_t count_living(const EmitterHeader *emitter, const Run *run, uint32_t first, uint32_t skipped,
                             double age) {
    uint32_t count = run->end - first, living = 0;
    if (skipped >= count || age < emitter->block.life[0]) return count - MIN(skipped, count);
    for (uint32_t i = skipped; i < MIN(skipped + EMITTER_LIVES, count); i++) {
        uint32_t alike = (count - 1 - i) / EMITTER_LIVES + 1;
        double overdue = age - (double)run->gap * i - emitter_life(emitter, first + i);
        double dead = overdue < 0 ? 0 : run->gap > 0 ? floor(overdue / run->gap / EMITTER_LIVES) + 1 : alike;
        living += alike - (uint32_t)MIN(dead, alike);
    }
    return living;
}

static bool is_chosen(const Swarm *swarm, kiln_emitter emitter) {
    return !swarm->kept && swarm->emitter && (!emitter.id || swarm->emitter == emitter.id);
}

uint32_t kiln_particles_count(kiln_emitter emitter) {
    uint32_t living = 0;
    if (emitter.id && !emitter_get(emitter)) return 0;
    array_each(swarm, &swarms) {
        if (!is_chosen(swarm, emitter)) continue;
        uint32_t first = swarm->runs_first;
        array_each(run, &swarm->runs) {
            uint32_t skipped = (uint32_t)MAX((int32_t)(swarm->first - first), 0);
            living += count_living(header_of(swarm->emitter), run, first, skipped,
                                   time_of(swarm, world_clock.time) - run->time);
            first = run->end;
        }
    }
    return living;
}

void kiln_particles_clear(kiln_emitter emitter) {
    if (emitter.id && !emitter_get(emitter)) return;
    array_each(swarm, &swarms) {
        if (is_chosen(swarm, emitter)) empty(swarm);
    }
}
