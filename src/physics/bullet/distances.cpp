// Gaps and casts between placed shapes, one pair of convex pieces at a time.
#include "physics/bullet/convert.h"

#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

namespace {

const float CAST_TOLERANCE = 1e-4f;

struct Piece {
    const btConvexShape *shape;
    btTransform transform;

    bool is(int type) const {
        return shape->getShapeType() == type;
    }

    // Of a triangle, or of a box without its margin. Both points are in the piece's space.
    btVector3 nearest_point(btVector3 point) const {
        if (is(BOX_SHAPE_PROXYTYPE)) {
            const btVector3 &half = static_cast<const btBoxShape *>(shape)->getHalfExtentsWithoutMargin();
            point.setMin(half);
            point.setMax(-half);
            return point;
        }
        const btVector3 *corners = static_cast<const btTriangleShape *>(shape)->m_vertices1;
        btSubSimplexClosestResult result;
        btVoronoiSimplexSolver().closestPtPointTriangle(point, corners[0], corners[1], corners[2], result);
        if (!result.m_usedVertices.usedVertexA || !result.m_usedVertices.usedVertexB ||
            !result.m_usedVertices.usedVertexC)
            return result.m_closestPointOnSimplex;
        // Inside a face, dropping a perpendicular is more exact than weighting far corners.
        btVector3 normal = triangle_normal();
        return point - normal * normal.dot(point - corners[0]);
    }

    btVector3 triangle_normal() const {
        const btVector3 *corners = static_cast<const btTriangleShape *>(shape)->m_vertices1;
        return (corners[1] - corners[0]).cross(corners[2] - corners[0]).safeNormalize();
    }
};

// GJK's normals are noisy between a small shape and a large one, which would shake a character and bend a shot. So a
// sphere or capsule is measured against a box or triangle directly, unless its very axis is inside.
bool round_gap(const Piece &a, const Piece &b, Closest &out) {
    bool capsule = a.is(CAPSULE_SHAPE_PROXYTYPE);
    if (!(capsule || a.is(SPHERE_SHAPE_PROXYTYPE)) || !(b.is(BOX_SHAPE_PROXYTYPE) || b.is(TRIANGLE_SHAPE_PROXYTYPE)))
        return false;
    btVector3 point = b.transform.invXform(a.transform.getOrigin());
    if (capsule) {
        btVector3 axis = a.transform.getBasis().getColumn(1) * b.transform.getBasis();
        auto slope = [&](float along) {
            btVector3 at = point + axis * along;
            return axis.dot(at - b.nearest_point(at));
        };
        float high = static_cast<const btCapsuleShape *>(a.shape)->getHalfHeight(), low = -high;
        if (slope(low) >= 0)
            high = low;
        else if (slope(high) <= 0)
            low = high;
        for (int i = 0; i < 18 && low < high; i++) {
            float middle = (low + high) / 2;
            (slope(middle) < 0 ? low : high) = middle;
        }
        point += axis * high;
    }
    btVector3 nearest = b.nearest_point(point), away = point - nearest;
    float distance = away.length(), margin = b.shape->getMargin();
    if (distance < 1e-5f) return false;
    away /= distance;
    out.gap = distance - margin - a.shape->getMargin();
    out.normal = from_bullet(b.transform.getBasis() * away);
    out.point = from_bullet(b.transform * (nearest + away * margin));
    return true;
}

bool general_gap(const Piece &a, const Piece &b, Closest &out) {
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver penetration;
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = a.transform;
    input.m_transformB = b.transform;
    btPointCollector closest;
    btGjkPairDetector(a.shape, b.shape, &simplex, &penetration).getClosestPoints(input, closest, nullptr);
    if (!closest.m_hasResult) return false;
    out.gap = closest.m_distance;
    out.normal = from_bullet(closest.m_normalOnBInWorld);
    out.point = from_bullet(closest.m_pointInWorld);
    return true;
}

bool measure_gap(const Piece &a, const Piece &b, Closest &out) {
    if (round_gap(a, b, out)) return true;
    if (!b.is(BOX_SHAPE_PROXYTYPE)) return general_gap(a, b, out);
    // For the same reason, GJK is shown only the part of a box that is near.
    btVector3 min, max;
    a.shape->getAabb(b.transform.inverseTimes(a.transform), min, max);
    btVector3 size = max - min, margin = to_bullet(vec_all(b.shape->getMargin()));
    min = b.nearest_point(b.nearest_point(min) - size);
    max = b.nearest_point(b.nearest_point(max) + size);
    btBoxShape part((max - min) / 2 + margin);
    part.setMargin(margin.x());
    return general_gap(a, {&part, btTransform(b.transform.getBasis(), b.transform * ((min + max) / 2))}, out);
}

bool ray_meets_triangle(const Cast &cast, const Piece &triangle, Closest &hit) {
    btVector3 from = triangle.transform.invXform(to_bullet(cast.from.pose.position));
    btVector3 motion = to_bullet(cast.motion) * triangle.transform.getBasis(), normal = triangle.triangle_normal();
    float height = normal.dot(from - static_cast<const btTriangleShape *>(triangle.shape)->m_vertices1[0]);
    float fraction = height / -normal.dot(motion);
    if (!(fraction >= 0 && fraction < hit.fraction)) return false;
    btVector3 point = from + motion * fraction;
    if (point.distance(triangle.nearest_point(point)) > CAST_TOLERANCE + 1e-6f * (point.length() + btFabs(height)))
        return false;
    hit = {from_bullet(triangle.transform * point),
           from_bullet(triangle.transform.getBasis() * (height < 0 ? -normal : normal)), 0, fraction};
    return true;
}

// The gap between convex pieces is a convex function of the distance moved, so following its slope never overshoots.
bool cast_piece(const Cast &cast, Piece a, const Piece &b, Closest &hit) {
    bool ray = !cast.from.shape;
    if (ray && b.is(TRIANGLE_SHAPE_PROXYTYPE)) return ray_meets_triangle(cast, b, hit);
    btVector3 start = a.transform.getOrigin();
    float fraction = 0, limit = cast.skin - cast.slop, least_approach = 1e-4f * vec_length(cast.motion);
    Closest near;
    for (int round = 0; round < 32; round++) {
        if (!measure_gap(a, b, near)) {
            if (round == 0) return false;
            break;
        }
        if (round == 0 && near.gap < btMin(cast.skin, 0.0f)) {
            if (ray) return false;
            limit = near.gap - cast.slop;
        }
        float approach = -vec_dot(near.normal, cast.motion);
        if (approach <= least_approach || near.gap - approach * (1 - fraction) > limit) return false;
        fraction = btMax(fraction + (near.gap - cast.skin) / approach, 0.0f);
        if (fraction >= hit.fraction) return false;
        if (near.gap - cast.skin < CAST_TOLERANCE) break;
        a.transform.setOrigin(start + to_bullet(cast.motion) * fraction);
    }
    hit = near;
    hit.fraction = fraction;
    return true;
}

// Should GJK fail a box or hull, a small sphere at its heart still stops it.
bool cast_heart(const Cast &cast, const Piece &a, const Piece &b, Closest &hit) {
    if (!a.shape->isPolyhedral()) return false;
    btSphereShape heart(a.shape->getMargin());
    return cast_piece({cast.from, cast.motion, 0, heart.getRadius() / 4}, {&heart, a.transform}, b, hit);
}

template <typename Visit> void each_convex(const Placed &placed, Visit visit) {
    const btCollisionShape *shape = to_bullet(placed.shape);
    btTransform transform = to_bullet(placed.pose);
    auto *compound = shape->isCompound() ? static_cast<const btCompoundShape *>(shape) : nullptr;
    for (int i = 0; i < (compound ? compound->getNumChildShapes() : 1); i++)
        visit(Piece{static_cast<const btConvexShape *>(compound ? compound->getChildShape(i) : shape),
                    compound ? transform * compound->getChildTransform(i) : transform});
}

// Visits each piece of `a` with each piece of `b` that it may come within `reach` of as it moves.
template <typename Visit> void each_pair(const Placed &a, Vec motion, float reach, const Placed &b, Visit visit) {
    each_convex(a, [&](const Piece &first) {
        if (!to_bullet(b.shape)->isConcave()) {
            each_convex(b, [&](const Piece &second) { visit(first, second); });
            return;
        }
        btTransform transform = to_bullet(b.pose), relative = transform.inverseTimes(first.transform);
        btVector3 min, max, from = relative.getOrigin(), travel = to_bullet(motion) * transform.getBasis();
        first.shape->getAabb(relative, min, max);
        Box box = box_grown({from_bullet(min), from_bullet(max)}, btMax(reach, 0.0f) + CAST_TOLERANCE);
        auto visitor = triangle_visitor([&](const btVector3 *corners) {
            btTriangleShape triangle(corners[0], corners[1], corners[2]);
            triangle.setMargin(0);
            visit(first, Piece{&triangle, transform});
        });
        auto *mesh = static_cast<btBvhTriangleMeshShape *>(to_bullet(b.shape));
        if (travel.length2() > 1) {
            mesh->performConvexcast(&visitor, from, from + travel, to_bullet(box.min) - from,
                                    to_bullet(box.max) - from);
        } else {
            box = box_swept(box, from_bullet(travel));
            mesh->processAllTriangles(&visitor, to_bullet(box.min), to_bullet(box.max));
        }
    });
}

} // namespace

bool bullet_nearest(const Placed *a, const Placed *b, bool any, Closest *near) {
    bool found = false;
    each_pair(*a, VEC_ZERO, near->gap, *b, [&](const Piece &first, const Piece &second) {
        Closest here = {};
        if (!(found && any) && measure_gap(first, second, here) && here.gap < near->gap) {
            *near = here;
            found = true;
        }
    });
    return found;
}

bool bullet_cast(const Cast *cast, const Placed *b, Closest *hit) {
    btSphereShape point(0);
    Placed from = {cast->from.shape ? cast->from.shape : reinterpret_cast<BulletShape *>(&point), cast->from.pose};
    bool found = false;
    each_pair(from, cast->motion * hit->fraction, cast->skin, *b, [&](const Piece &first, const Piece &second) {
        found |= cast_piece(*cast, first, second, *hit);
        found |= cast_heart(*cast, first, second, *hit);
    });
    return found;
}
