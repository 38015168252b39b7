// Enter and leave events wait here until the step is over, when the game may do anything about them.
#include "core/error.h"
#include "physics/body.h"

typedef struct {
    Pair *entering; // NULL for a leave
    kiln_object a, b;
    kiln_contact contact;
} Event;

static ARRAY(Event) events;

__attribute__((weak)) void kiln_on_enter(kiln_object, kiln_object, kiln_contact) {}

__attribute__((weak)) void kiln_on_leave(kiln_object, kiln_object) {}

static int rank(const Body *body) {
    return 8 * body->trigger + 2 * (int)body->kind + (body->character != NULL);
}

static Event *add_event(const Pair *pair) {
    Event *event = array_push(&events);
    event->a = object_handle(pair->bodies[!pair->older_first]->object);
    event->b = object_handle(pair->bodies[pair->older_first]->object);
    return event;
}

void events_enter(Pair *pair, Vec point, Vec normal) {
    const Body *older = pair->bodies[0], *newer = pair->bodies[1];
    float speed = vec_dot(body_velocity_at(newer, point) - body_velocity_at(older, point), normal);
    pair->touching = true;
    pair->older_first = rank(older) > rank(newer);
    Event *event = add_event(pair);
    event->entering = pair;
    event->contact = (kiln_contact){vec_to(point), vec_to(pair->older_first ? normal : -normal), MAX(speed, 0)};
    pair->event = events.count;
}

// If the game has not heard that they met, it hears of neither.
void events_leave(Pair *pair) {
    if (pair->event)
        events.items[pair->event - 1] = (Event){};
    else
        add_event(pair);
    pair->event = 0;
    pair->touching = false;
}

void events_deliver(void) {
    for (uint32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        if (event.entering) event.entering->event = 0;
        if (error_pending) continue;
        if (event.entering)
            kiln_on_enter(event.a, event.b, event.contact);
        else if (object_find(event.a) || object_find(event.b))
            kiln_on_leave(event.a, event.b);
    }
    events.count = 0;
}
