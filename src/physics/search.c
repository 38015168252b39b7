// Finding bodies by place, for the engine and for the game.
#include "physics/body.h"

static Bodies found;

static void add_found(void *body) {
    if (found.count == found.capacity) array_reserve(&found, found.count + 1);
    found.items[found.count++] = body;
}

// The trees' shape depends on all that came and went before, so their order must not reach the simulation. Most
// lists are a dozen long, where a Shell sort is an insertion sort.
static void sort_found(void) {
    for (uint32_t gap = found.count / 16 + 1; gap; gap = gap == 2 ? 1 : gap / 3)
        for (uint32_t i = gap; i < found.count; i++) {
            Body *body = found.items[i];
            uint32_t at = i;
            for (; at >= gap && found.items[at - gap]->serial > body->serial; at -= gap)
                found.items[at] = found.items[at - gap];
            found.items[at] = body;
        }
}

const Bodies *search_box(const Box *box, Vec motion) {
    found.count = 0;
    bullet_tree_search(box, motion, &(float){1}, add_found);
    sort_found();
    return &found;
}

bool filter_passes(const Filter *filter, const Body *body) {
    if (body == filter->ignore || (body->trigger && !filter->triggers)) return false;
    if (filter->no_dynamic && body_is_dynamic(body)) return false;
    return filter->self ? bodies_meet(filter->self, body) : body->layers & filter->mask;
}

Box placed_box(const Placed *placed) {
    Box bounds = placed->shape ? bullet_shape_bounds(placed->shape) : (Box){};
    return box_placed(&bounds, &placed->pose);
}

static struct {
    const Cast *cast;
    const Filter *filter;
    Hit hit;
} casting;

// Each body is tried over the whole way, and the oldest wins a tie, so the order in which they come changes nothing.
static void try_cast(void *owner) {
    Body *body = owner;
    Placed other = body_placed(body);
    Hit hit = {body, .at.fraction = 1}, *best = &casting.hit;
    if (!filter_passes(casting.filter, body) || !bullet_cast(casting.cast, &other, &hit.at)) return;
    if (!best->body || hit.at.fraction < best->at.fraction ||
        (hit.at.fraction == best->at.fraction && body->serial < best->body->serial))
        *best = hit;
}

Hit search_cast(const Cast *cast, const Filter *filter) {
    casting = (typeof(casting)){cast, filter, .hit.at.fraction = 1};
    Box box = box_grown(placed_box(&cast->from), cast->skin);
    bullet_tree_search(&box, cast->motion, &casting.hit.at.fraction, try_cast);
    return casting.hit;
}

Hit search_ray(Vec from, Vec motion, const Filter *filter) {
    return search_cast(&(Cast){.from.pose = {from, QUAT_IDENTITY}, .motion = motion}, filter);
}

Hit search_nearest(const Placed *placed, float gap, const Filter *filter) {
    Hit hit = {.at.gap = gap};
    Box box = box_grown(placed_box(placed), MAX(gap, 0));
    const Bodies *near = search_box(&box, VEC_ZERO);
    array_each(body, near) {
        Placed other = body_placed(*body);
        if (filter_passes(filter, *body) && bullet_nearest(placed, &other, false, &hit.at)) hit.body = *body;
    }
    return hit;
}
