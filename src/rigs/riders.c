// Objects that move along a track.
#include "core/values.h"
#include "kiln/math.h"
#include "rigs/spline.h"
#include "world/components.h"
#include "world/system.h"

typedef struct {
    Object *object;
    double distance; // a float would make slow rides uneven on long tracks
    kiln_spline spline;
    float speed;
    bool patrol, no_turn;
} Rider;

static Components riders = {COMPONENTS("a rider of a spline", Rider)};

static void advance(Rider *rider, float dt) {
    const Spline *spline = spline_find(rider->spline);
    if (!spline) return;
    double length = spline->length, distance = rider->distance + (double)rider->speed * dt;
    if (rider->patrol && !spline->closed && (distance < 0 || distance > length)) {
        distance -= floor(distance / (2 * length)) * 2 * length;
        if (distance > length) {
            distance = 2 * length - distance;
            rider->speed = -rider->speed;
        }
    }
    rider->distance = distance < 0 || distance > length ? spline_confine(spline, distance) : distance;
    kiln_object object = object_handle(rider->object);
    kiln_object_set_position(object, kiln_spline_point(rider->spline, (float)rider->distance));
    if (rider->no_turn || (rider->speed == 0 && dt > 0)) return;
    kiln_vec3 ahead = kiln_spline_direction(rider->spline, (float)rider->distance);
    kiln_object_set_rotation(object, kiln_quat_facing(kiln_vec3_scale(ahead, rider->speed < 0 ? -1 : 1)));
}

static void advance_all(float dt) {
    components_each(Rider, rider, &riders) advance(rider, dt);
}

void kiln_object_ride(kiln_object object, kiln_spline spline, const kiln_ride_desc *desc) {
    static System system = {.order = SYSTEM_MOTION, .step = advance_all};
    kiln_ride_desc own = desc ? *desc : (kiln_ride_desc){};
    Object *found = object_get(object);
    if (!found || !spline_get(spline) || !check_numbers("speed", own.speed) || !check_numbers("distance", own.distance))
        return;
    Rider *rider = components_add(&riders, found);
    *rider = (Rider){found, own.distance, spline, or_default(own.speed, 1), own.patrol, own.no_turn};
    advance(rider, 0);
    kiln_object_teleport(object, found->position);
    system_add(&system);
}

void kiln_object_stop_riding(kiln_object object) {
    Object *found = object_get(object);
    if (found) components_remove(&riders, found);
}

float kiln_object_ride_distance(kiln_object object) {
    const Rider *rider = components_get(&riders, object);
    return rider ? (float)rider->distance : 0;
}

void kiln_object_set_ride_speed(kiln_object object, float speed) {
    Rider *rider = components_get(&riders, object);
    if (rider && check_numbers("speed", speed)) rider->speed = speed;
}
