#include "world/movers.h"

#include "frame/draws.h"
#include "frame/frame.h"
#include "world/hierarchy.h"

Movers movers;

static bool any_restyled;
static ARRAY(Object *) others, moved_trees;

typedef struct {
    Affine transform;
    Object *sibling; // the next to visit
    bool moved, mirrored;
} Level;

static ARRAY(Level) levels;

// Writes a long list as a run of records.
typedef struct {
    char *next, *end;
} ListWriter;

static inline void *list_add(ListWriter *list, FrameKind kind, uint32_t size) {
    if (list->next == list->end) {
        uint32_t bytes = FRAME_CHUNK_BYTES / size * size;
        list->next = frame_add(kind, bytes);
        list->end = list->next + bytes;
    }
    list->next += size;
    return list->next - size;
}

static void list_finish(ListWriter list, uint32_t size) {
    if (list.next) frame_trim(FRAME_CHUNK_BYTES / size * size - (uint32_t)(list.end - list.next));
}

void movers_add(Object *object) {
    *array_push(&movers) = (Mover){.slot = object_slot(object), .step = world_clock.steps - 1};
    object->mover = movers.count;
}

// One that last changed in an earlier step has now been sent at rest.
static void remove_if_at_rest(Object *object) {
    if (!object->mover || !((movers.items[object->mover - 1].step ^ world_clock.steps) & ~MOVER_SNAPPED)) return;
    Mover last = movers.items[--movers.count];
    movers.items[object->mover - 1] = last;
    object_at(last.slot)->mover = object->mover;
    object->mover = 0;
}

void object_will_move(Object *object) {
    movers_keep_pose(object);
}

void object_snap(Object *object) {
    movers_keep_pose(object)->step |= MOVER_SNAPPED;
}

bool object_is_snapped(const Object *object) {
    return object->mover && movers.items[object->mover - 1].step == (world_clock.steps | MOVER_SNAPPED);
}

void object_restyled(Object *object) {
    object_will_move(object);
    object->flags |= OBJECT_RESTYLED;
    any_restyled = true;
}

static inline uint32_t is_mirrored(const Object *object) {
    return 0x96u >> (sign_bits(((const i32x4 *)object)[2]) & 7) & 1;
}

static inline bool is_drawn(const Object *object) {
    return object->mesh && !(object->flags & OBJECT_UNSEEN);
}

// The fourth lanes hold integers, which as floats would be slow denormals. Not const, or it would be built in every
// loop.
i32x4 movers_xyz_mask = {-1, -1, -1, 0};

// Position, rotation and scale a fraction `back` of the way to those before. A negative fraction predicts.
static inline void blend_pose(const Object *object, const Mover *mover, f32x4 back, i32x4 xyz, f32x4 pose[3]) {
    const i32x4 *now = (const i32x4 *)object, *before = (const i32x4 *)mover;
    f32x4 position = (f32x4)(now[0] & xyz), rotation = (f32x4)now[1], scale = (f32x4)(now[2] & xyz);
    f32x4 old_rotation = flip_signs((f32x4)before[1], lane_sum(rotation * (f32x4)before[1]));
    pose[0] = position + ((f32x4)(before[0] & xyz) - position) * back;
    pose[1] = rotation + (old_rotation - rotation) * back;
    pose[2] = scale + ((f32x4)(before[2] & xyz) - scale) * back;
}

static bool is_gliding(const Object *object) {
    return object->mover && movers.items[object->mover - 1].step == (world_clock.steps & ~MOVER_SNAPPED);
}

static __attribute__((noinline)) Affine local_transform(const Object *object, bool as_drawn) {
    f32x4 blended[3];
    const f32x4 *pose = (const f32x4 *)object;
    if (as_drawn && is_gliding(object)) {
        blend_pose(object, &movers.items[object->mover - 1], splat(1 - world_clock.blend), movers_xyz_mask, blended);
        pose = blended;
    }
    return affine_compose(pose[0], pose[1], pose[2]);
}

static Affine chain_transform(const Object *object, bool as_drawn) {
    Affine transform = local_transform(object, as_drawn);
    while ((object = object_parent(object))) {
        Affine outer = local_transform(object, as_drawn);
        transform = affine_mul(&outer, &transform);
    }
    return transform;
}

Affine object_world_transform(const Object *object) {
    return chain_transform(object, false);
}

Affine object_drawn_transform(const Object *object) {
    return chain_transform(object, true);
}

Affine object_drawn_local_transform(const Object *object) {
    return local_transform(object, true);
}

static void submit_styles(void) {
    ListWriter list = {};
    array_each(mover, &movers) {
        Object *object = object_at(mover->slot);
        if (!(object->flags & OBJECT_RESTYLED)) continue;
        object->flags &= (uint16_t)~OBJECT_RESTYLED;
        const Object *whole = object;
        while (whole->flags & OBJECT_PART && object_parent(whole)) whole = object_parent(whole);
        *(FrameDraw *)list_add(&list, FRAME_DRAWS, sizeof(FrameDraw)) = (FrameDraw){
            .slot = mover->slot,
            .mesh = is_drawn(object) ? object->mesh : 0,
            .material = object->material,
            .tint = object->tint == UINT32_MAX ? whole->tint : object->tint,
            .layers = whole->layers,
            .flags = (uint8_t)(((object->flags | whole->flags) & OBJECT_NO_SHADOW ? 0 : DRAW_CASTS_SHADOW) |
                               (object->flags & OBJECT_SKINNED ? DRAW_SKINNED : 0)),
        };
    }
    list_finish(list, sizeof(FrameDraw));
}

// Marks the way down from the root, so that the walk can skip branches in which nothing moved.
static void mark_path(Object *object) {
    while (!(object->flags & OBJECT_MARKED)) {
        object->flags |= OBJECT_MARKED;
        Links *links = object_links(object);
        if (links->parent) {
            Object **first = &object_links(links->parent)->first_marked;
            links->next_marked = *first;
            *first = object;
            object = links->parent;
        } else {
            *array_push(&moved_trees) = object;
        }
    }
}

static ListWriter submit_tree(Object *root, ListWriter list) {
    *array_reach(&levels, 0) = (Level){.transform = AFFINE_IDENTITY};
    uint32_t depth = 1;
    for (Object *object = root;;) {
        Level *level = depth < levels.count ? &levels.items[depth] : array_push(&levels), *above = level - 1;
        Links *links = object_links(object);
        object->flags &= (uint16_t)~OBJECT_MARKED;
        Affine local = local_transform(object, true);
        *level = (Level){affine_mul(&above->transform, &local), above->moved ? links->next : links->next_marked,
                         above->moved || object->mover, above->mirrored != is_mirrored(object)};
        if (level->moved && is_drawn(object))
            *(FrameMove *)list_add(&list, FRAME_MOVES, sizeof(FrameMove)) =
                (FrameMove){level->transform, object_slot(object) | (level->mirrored ? MOVE_MIRRORED : 0)};
        remove_if_at_rest(object);
        object = level->moved ? links->first_child : links->first_marked;
        links->first_marked = NULL;
        for (depth++; !object; object = levels.items[depth].sibling)
            if (--depth == 1) return list;
    }
}

// Sends the common case, a lone object on the move, and sets the rest aside. The inner loop calls nothing, so that its
// values stay in registers.
static void submit_gliders(void) {
    const uint32_t this_step = world_clock.steps & ~MOVER_SNAPPED;
    const f32x4 back = splat(1 - world_clock.blend);
    Object *const *pages = object_pages.items;
    // Backwards, as what the game moved last is still in the cache.
    for (const Mover *start = movers.items, *mover = start + movers.count; mover > start;) {
        FramePose *first = frame_add(FRAME_POSES, POSES_PER_RECORD * sizeof *first), *pose = first;
        array_reserve(&others, others.count + (uint32_t)(mover - start));
        Object **other = others.items + others.count;
        const i32x4 xyz = movers_xyz_mask;
        while (mover > start && pose < first + POSES_PER_RECORD) {
            uint32_t slot = (--mover)->slot;
            Object *object = &pages[slot >> OBJECT_PAGE_BITS][slot & ((1u << OBJECT_PAGE_BITS) - 1)];
            if (mover->step != this_step || object->flags & (OBJECT_LINKED | OBJECT_SKINNED | OBJECT_UNSEEN) ||
                !object->mesh) {
                *other++ = object;
                continue;
            }
            f32x4 rows[3];
            blend_pose(object, mover, back, xyz, rows);
            if (__builtin_expect(sign_bits(((const i32x4 *)object)[2]), 0)) slot |= is_mirrored(object) << 31;
            for (int row = 0; row < 3; row++) ((f32x4 *)pose)[row] = rows[row];
            pose->slot = slot;
            pose++->stretch = max_of_three(lane_abs(rows[2]));
        }
        others.count = (uint32_t)(other - others.items);
        frame_trim((uint32_t)(pose - first) * sizeof *pose);
    }
}

void movers_submit(void) {
    if (any_restyled) submit_styles();
    any_restyled = false;
    if (movers.count) submit_gliders();

    ListWriter list = {};
    array_each(other, &others) {
        Object *object = *other;
        if (object->flags & OBJECT_LINKED) {
            mark_path(object);
            continue;
        }
        if (is_drawn(object))
            *(FrameMove *)list_add(&list, FRAME_MOVES, sizeof(FrameMove)) = (FrameMove){
                local_transform(object, true), movers.items[object->mover - 1].slot | is_mirrored(object) << 31};
        remove_if_at_rest(object);
    }
    for (uint32_t i = 0; i < moved_trees.count; i++) list = submit_tree(moved_trees.items[i], list);
    others.count = moved_trees.count = 0;
    list_finish(list, sizeof(FrameMove));
}
