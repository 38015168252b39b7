#include "physics/bullet/convert.h"

#include <BulletCollision/CollisionDispatch/btBoxBoxCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btCompoundCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btConvexConcaveCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btConvexConvexAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <BulletCollision/CollisionDispatch/btSphereTriangleCollisionAlgorithm.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <LinearMath/btPoolAllocator.h>

static_assert(offsetof(btManifoldPoint, m_appliedImpulseLateral2) - offsetof(btManifoldPoint, m_appliedImpulse) == 12,
              "a contact's impulses are read as one vector");

namespace {

// Names only the algorithms that Kiln's shapes need, which keeps the others out of the link. Two meshes never meet.
struct Configuration final : btCollisionConfiguration {
    // Once its pools of one item are empty, the dispatcher takes blocks.
    btPoolAllocator manifold_pool{sizeof(btPersistentManifold), 1}, algorithm_pool{1024, 1};
    btGjkEpaPenetrationDepthSolver penetration;
    btConvexConvexAlgorithm::CreateFunc convex{&penetration};
    btBoxBoxCollisionAlgorithm::CreateFunc boxes;
    btSphereSphereCollisionAlgorithm::CreateFunc spheres;
    btSphereTriangleCollisionAlgorithm::CreateFunc sphere_triangle;
    btConvexConcaveCollisionAlgorithm::CreateFunc mesh_second;
    btConvexConcaveCollisionAlgorithm::SwappedCreateFunc mesh_first;
    btCompoundCollisionAlgorithm::CreateFunc compound_first;
    btCompoundCollisionAlgorithm::SwappedCreateFunc compound_second;

    btPoolAllocator *getPersistentManifoldPool() override {
        return &manifold_pool;
    }

    btPoolAllocator *getCollisionAlgorithmPool() override {
        return &algorithm_pool;
    }

    btCollisionAlgorithmCreateFunc *getCollisionAlgorithmCreateFunc(int a, int b) override {
        if (btBroadphaseProxy::isCompound(a)) return &compound_first;
        if (btBroadphaseProxy::isCompound(b)) return &compound_second;
        if (btBroadphaseProxy::isConcave(a)) return &mesh_first;
        if (btBroadphaseProxy::isConcave(b)) return &mesh_second;
        if (a == BOX_SHAPE_PROXYTYPE && b == a) return &boxes;
        if (a == SPHERE_SHAPE_PROXYTYPE && b == a) return &spheres;
        if (a == SPHERE_SHAPE_PROXYTYPE && b == TRIANGLE_SHAPE_PROXYTYPE) return &sphere_triangle;
        return &convex;
    }

    btCollisionAlgorithmCreateFunc *getClosestPointsAlgorithmCreateFunc(int a, int b) override {
        return getCollisionAlgorithmCreateFunc(a, b);
    }
};

struct Narrowphase {
    Configuration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDispatcherInfo info;
    btManifoldArray manifolds;
};

Narrowphase *narrowphase;

// Keeps bodies from catching on the seams between a mesh's triangles.
bool smooth_seam(btManifoldPoint &point, const btCollisionObjectWrapper *a, int, int, const btCollisionObjectWrapper *b,
                 int part, int triangle) {
    btAdjustInternalEdgeContacts(point, b, a, part, triangle);
    return true;
}

btCollisionObject *unwrap(BulletCollider *collider) {
    return reinterpret_cast<btCollisionObject *>(collider);
}

btCollisionObjectWrapper whole(const btCollisionObject *object) {
    return {nullptr, object->getCollisionShape(), object, object->getWorldTransform(), -1, -1};
}

void copy_manifold(btPersistentManifold &from, Manifold &to) {
    to.a = from.getBody0()->getUserPointer();
    to.b = from.getBody1()->getUserPointer();
    to.count = (uint32_t)from.getNumContacts();
    for (uint32_t i = 0; i < to.count; i++) {
        btManifoldPoint &point = from.getContactPoint((int)i);
        const btVector3 &normal = point.m_normalWorldOnB;
        to.points[i] = {(from_bullet(point.m_positionWorldOnA) + from_bullet(point.m_positionWorldOnB)) / 2,
                        Vec{normal.x(), normal.y(), normal.z(), point.getDistance()},
                        reinterpret_cast<f32x4 *>(&point.m_appliedImpulse)};
    }
}

} // namespace

void bullet_start(void) {
    // Without its SSE paths Bullet needs no more alignment than malloc gives.
    btAlignedAllocSetCustomAligned([](size_t bytes, int) { return block_alloc(bytes); }, block_free);
    gContactAddedCallback = smooth_seam;
    narrowphase = make<Narrowphase>();
}

BulletCollider *bullet_collider(void *owner, BulletShape *shape) {
    auto *object = make<btCollisionObject>();
    object->setUserPointer(owner);
    object->setCollisionShape(to_bullet(shape));
    object->setCollisionFlags(to_bullet(shape)->isConcave() ? btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK : 0);
    return reinterpret_cast<BulletCollider *>(object);
}

void bullet_collider_place(BulletCollider *collider, const Pose *pose) {
    unwrap(collider)->setWorldTransform(to_bullet(*pose));
}

void bullet_collider_free(BulletCollider *collider) {
    destroy(unwrap(collider));
}

void bullet_collide(BulletContacts **contacts, BulletCollider *a, BulletCollider *b, Manifold *(*next_manifold)(void)) {
    const btCollisionObjectWrapper &first = whole(unwrap(a)), &second = whole(unwrap(b));
    if (!*contacts)
        *contacts = reinterpret_cast<BulletContacts *>(
            narrowphase->dispatcher.findAlgorithm(&first, &second, nullptr, BT_CONTACT_POINT_ALGORITHMS));
    auto *algorithm = reinterpret_cast<btCollisionAlgorithm *>(*contacts);
    btManifoldResult result(&first, &second);
    algorithm->processCollision(&first, &second, narrowphase->info, &result);
    btManifoldArray &manifolds = narrowphase->manifolds;
    manifolds.resizeNoInitialize(0);
    algorithm->getAllContactManifolds(manifolds);
    for (int i = 0; i < manifolds.size(); i++)
        if (manifolds[i]->getNumContacts()) copy_manifold(*manifolds[i], *next_manifold());
}

void bullet_contacts_free(BulletContacts *contacts) {
    auto *algorithm = reinterpret_cast<btCollisionAlgorithm *>(contacts);
    algorithm->~btCollisionAlgorithm();
    narrowphase->dispatcher.freeCollisionAlgorithm(algorithm);
}
