// Between Kiln's types and Bullet's.
#pragma once

#include "physics/blocks.h"
#include "physics/bullet/bullet.h"

#include <btBulletCollisionCommon.h>
#include <new>

inline btVector3 to_bullet(Vec v) {
    return {v[0], v[1], v[2]};
}

inline btTransform to_bullet(const Pose &pose) {
    f32x4 q = pose.rotation;
    return btTransform(btQuaternion(q[0], q[1], q[2], q[3]), to_bullet(pose.position));
}

inline Vec from_bullet(const btVector3 &v) {
    return Vec{v.x(), v.y(), v.z(), 0};
}

inline btCollisionShape *to_bullet(const BulletShape *shape) {
    return reinterpret_cast<btCollisionShape *>(const_cast<BulletShape *>(shape));
}

template <typename Type, typename... Arguments> Type *make(Arguments... arguments) {
    return ::new (block_alloc(sizeof(Type))) Type(arguments...);
}

template <typename Type> void destroy(Type *item) {
    item->~Type();
    block_free(item);
}

// Hands a mesh's triangles to a lambda.
template <typename Visit> struct TriangleVisitor final : btTriangleCallback {
    Visit visit;
    explicit TriangleVisitor(Visit function) : visit(function) {}
    void processTriangle(btVector3 *corners, int, int) override {
        visit(corners);
    }
};

template <typename Visit> TriangleVisitor<Visit> triangle_visitor(Visit visit) {
    return TriangleVisitor<Visit>(visit);
}
