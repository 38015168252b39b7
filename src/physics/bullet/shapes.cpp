#include "physics/bullet/convert.h"

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <LinearMath/btConvexHullComputer.h>
#include <cstring>

namespace {

// Boxes and hulls are a core with a rounded skin, which keeps resting contacts out of the slow penetration solver.
float margin_for(Vec half) {
    return btMin(0.01f, 0.2f * vec_least(half));
}

BulletShape *wrap(btCollisionShape *shape) {
    return reinterpret_cast<BulletShape *>(shape);
}

struct Outline {
    void (*line)(void *context, Vec from, Vec to);
    void *context;
    btTransform transform;

    void add(const btVector3 &from, const btVector3 &to) const {
        line(context, from_bullet(transform * from), from_bullet(transform * to));
    }

    void add_box(const btVector3 &half) const {
        auto corner = [&](int i) { return half * btVector3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1); };
        for (int i = 0; i < 8; i++)
            for (int bit = 1; bit < 8; bit *= 2)
                if (!(i & bit)) add(corner(i), corner(i | bit));
    }

    // A ring round the waist, and two over the poles whose halves are pulled apart.
    void add_capsule(float radius, float half_length) const {
        const int sides = 24;
        auto point = [&](int ring, int corner, int side) {
            float angle = SIMD_2_PI * (float)corner / sides, x = radius * btCos(angle), y = radius * btSin(angle);
            float lift = side % sides < sides / 2 ? half_length : -half_length;
            return ring == 0 ? btVector3(x, 0, y) : ring == 1 ? btVector3(x, y + lift, 0) : btVector3(0, y + lift, x);
        };
        for (int ring = 0; ring < 3; ring++)
            for (int i = 0; i < sides; i++) {
                add(point(ring, i, i), point(ring, i + 1, i));
                if (ring && half_length > 0 && (i + 1) % (sides / 2) == 0)
                    add(point(ring, i + 1, i), point(ring, i + 1, i + 1));
            }
    }

    void add_hull(const btConvexHullShape &shape) const {
        btConvexHullComputer hull;
        hull.compute(shape.getUnscaledPoints()->m_floats, sizeof(btVector3), shape.getNumPoints(), 0, 0);
        for (int i = 0; i < hull.edges.size(); i++) {
            int from = hull.edges[i].getSourceVertex(), to = hull.edges[i].getTargetVertex();
            if (from < to) add(hull.vertices[from], hull.vertices[to]);
        }
    }

    void add_shape(const btCollisionShape *shape) const {
        if (shape->isCompound()) {
            auto *compound = static_cast<const btCompoundShape *>(shape);
            for (int i = 0; i < compound->getNumChildShapes(); i++)
                Outline{line, context, compound->getChildTransform(i)}.add_shape(compound->getChildShape(i));
        } else if (shape->isConcave()) {
            auto visitor = triangle_visitor([&](const btVector3 *corners) {
                for (int i = 0; i < 3; i++) add(corners[i], corners[(i + 1) % 3]);
            });
            auto *mesh = static_cast<const btBvhTriangleMeshShape *>(shape);
            mesh->processAllTriangles(&visitor, mesh->getLocalAabbMin(), mesh->getLocalAabbMax());
        } else if (shape->getShapeType() == BOX_SHAPE_PROXYTYPE) {
            add_box(static_cast<const btBoxShape *>(shape)->getHalfExtentsWithMargin());
        } else if (shape->getShapeType() == CONVEX_HULL_SHAPE_PROXYTYPE) {
            add_hull(*static_cast<const btConvexHullShape *>(shape));
        } else {
            bool sphere = shape->getShapeType() == SPHERE_SHAPE_PROXYTYPE;
            add_capsule(shape->getMargin(), sphere ? 0 : static_cast<const btCapsuleShape *>(shape)->getHalfHeight());
        }
    }
};

} // namespace

BulletShape *bullet_box(Vec half) {
    auto *box = make<btBoxShape>(to_bullet(half));
    box->setMargin(margin_for(half));
    return wrap(box);
}

BulletShape *bullet_capsule(float radius, float half_length) {
    return half_length > 0 ? wrap(make<btCapsuleShape>(radius, 2 * half_length)) : wrap(make<btSphereShape>(radius));
}

BulletShape *bullet_hull(const Vec *points, uint32_t count, Vec half) {
    auto *hull = make<btConvexHullShape>();
    float margin = margin_for(half);
    hull->setMargin(margin);
    Box bounds = {points[0], points[0]};
    for (uint32_t i = 1; i < count; i++) bounds = {vec_min(bounds.min, points[i]), lane_max(bounds.max, points[i])};
    // The skin is added outside the points, so they make room for it.
    btVector3 middle = to_bullet((bounds.min + bounds.max) / 2);
    btVector3 shrink = to_bullet(half - vec_all(margin)) / to_bullet(half);
    for (uint32_t i = 0; i < count; i++) hull->addPoint(middle + (to_bullet(points[i]) - middle) * shrink, false);
    hull->recalcLocalAabb();
    return wrap(hull);
}

BulletShape *bullet_mesh(const Vec *points, uint32_t point_count, const uint32_t *indices, uint32_t count) {
    size_t point_bytes = point_count * sizeof *points, index_bytes = count * sizeof *indices;
    auto *copy = static_cast<char *>(block_alloc(point_bytes + index_bytes));
    memcpy(copy, points, point_bytes);
    memcpy(copy + point_bytes, indices, index_bytes);
    auto *triangles =
        make<btTriangleIndexVertexArray>((int)count / 3, reinterpret_cast<int *>(copy + point_bytes), 3 * 4,
                                         (int)point_count, reinterpret_cast<float *>(copy), (int)sizeof *points);
    auto *mesh = make<btBvhTriangleMeshShape>(triangles, true);
    mesh->setUserPointer(copy);
    btGenerateInternalEdgeInfo(mesh, make<btTriangleInfoMap>());
    return wrap(mesh);
}

BulletShape *bullet_compound(void) {
    return wrap(make<btCompoundShape>());
}

void bullet_compound_add(BulletShape *compound, BulletShape *child, const Pose *pose) {
    static_cast<btCompoundShape *>(to_bullet(compound))->addChildShape(to_bullet(*pose), to_bullet(child));
}

void bullet_shape_free(BulletShape *handle) {
    btCollisionShape *shape = to_bullet(handle);
    if (shape->isCompound()) {
        auto *compound = static_cast<btCompoundShape *>(shape);
        for (int i = 0; i < compound->getNumChildShapes(); i++) destroy(compound->getChildShape(i));
    } else if (shape->isConcave()) {
        auto *mesh = static_cast<btBvhTriangleMeshShape *>(shape);
        destroy(mesh->getTriangleInfoMap());
        destroy(mesh->getMeshInterface());
        block_free(mesh->getUserPointer());
    }
    destroy(shape);
}

Box bullet_shape_bounds(const BulletShape *shape) {
    btVector3 min, max;
    to_bullet(shape)->getAabb(btTransform::getIdentity(), min, max);
    return {from_bullet(min), from_bullet(max)};
}

Vec bullet_shape_inertia(const BulletShape *shape) {
    btVector3 inertia;
    to_bullet(shape)->calculateLocalInertia(1, inertia);
    return from_bullet(inertia);
}

void bullet_shape_outline(const BulletShape *shape, void (*line)(void *context, Vec from, Vec to), void *context) {
    Outline{line, context, btTransform::getIdentity()}.add_shape(to_bullet(shape));
}

uint32_t bullet_hull_corners(Vec *points, uint32_t count) {
    btConvexHullComputer hull;
    hull.compute(reinterpret_cast<const float *>(points), sizeof *points, (int)count, 0, 0);
    // Its own vertices are rounded to a grid, so take the points that they came from.
    for (int i = 0; i < hull.vertices.size(); i++) hull.vertices[i] = to_bullet(points[hull.original_vertex_index[i]]);
    for (int i = 0; i < hull.vertices.size(); i++) points[i] = from_bullet(hull.vertices[i]);
    return (uint32_t)btMax(hull.vertices.size(), 1);
}
