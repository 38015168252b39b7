// Debug lines for shapes and bounding boxes.
#include "kiln/debug.h"
#include "pack/pack.h"
#include "physics/body.h"
#include "world/system.h"

static bool draws_shapes, draws_bounds;

static void keep_line(void *shape, Vec from, Vec to) {
    Vec *line = array_extend(&((Shape *)shape)->outline, 2);
    line[0] = from;
    line[1] = to;
}

static kiln_color color_of(const Body *body) {
    if (body->trigger) return (kiln_color){1, 0, 1, 1};
    if (body->kind == KILN_BODY_KIND_STATIC) return (kiln_color){1, 1, 1, 1};
    if (body->kind == KILN_BODY_KIND_KINEMATIC) return (kiln_color){0, 1, 1, 1};
    return body->places[LIST_AWAKE] ? (kiln_color){0, 1, 0, 1} : (kiln_color){0, 0.4f, 1, 1};
}

static void draw_body(Body *body) {
    Shape *shape = body->shape;
    if (draws_bounds)
        kiln_debug_box(vec_to((body->box.min + body->box.max) / 2), vec_to(body->box.max - body->box.min),
                       (kiln_color){1, 1, 0, 1});
    if (!draws_shapes) return;
    if (!shape->outline.count) bullet_shape_outline(shape->bullet, keep_line, shape);
    for (uint32_t i = 0; i < shape->outline.count; i += 2)
        kiln_debug_line(vec_to(pose_point(&body->pose, shape->outline.items[i])),
                        vec_to(pose_point(&body->pose, shape->outline.items[i + 1])), color_of(body));
}

static void draw(float) {
    if (draws_shapes || draws_bounds) bodies_visit(draw_body);
}

void kiln_physics_draw(bool shapes, bool bounds) {
    static System system = {.order = SYSTEM_OUTPUT, .end_step = draw};
    if (!physics_require() || ((shapes || bounds) && !feature_require("debug"))) return;
    draws_shapes = shapes;
    draws_bounds = bounds;
    system_add(&system);
}
