/// # Objects
/// Make one object per thing: the engine batches them. Transforms are relative to the parent, if there is one.
#pragma once

#include "body.h"
#include "types.h"

typedef struct {
    kiln_mesh mesh;             ///< Without a mesh or a model the object is an invisible pivot.
    kiln_model model;           ///< In place of a mesh.
    kiln_material material;     ///< Default `effects/lit`, or a model's own.
    kiln_vec3 position;         ///< Default the origin.
    kiln_quat rotation;         ///< Default unrotated.
    kiln_vec3 scale;            ///< Default 1.
    kiln_color tint;            ///< Multiplies the material's colour. Default white.
    kiln_object parent;         ///< Default none.
    kiln_vec3 velocity;         ///< Metres per second.
    kiln_vec3 angular_velocity; ///< The axis of spin, as long as its radians per second.
    const kiln_body_desc *body; ///< Makes it solid. Its shape follows from its mesh or model and its scale.
    bool hidden;                ///< Starts out not drawn.
    bool no_shadow;             ///< Casts no shadow.
    bool persistent;            ///< Belongs to no scene, unless its parent does, so it outlives a change of scene.
} kiln_object_desc;

/// Makes an object.
KILN_API kiln_object kiln_spawn(const kiln_object_desc *desc);

/// Destroys the object and all its descendants. Their handles go stale.
KILN_API void kiln_object_destroy(kiln_object object);

/// Whether the handle still names an object. Other calls fail on a stale handle.
KILN_API bool kiln_object_alive(kiln_object object);

/// The position relative to the parent.
KILN_API kiln_vec3 kiln_object_position(kiln_object object);

/// Moves the object. It is drawn gliding there over one step.
KILN_API void kiln_object_set_position(kiln_object object, kiln_vec3 position);

/// Moves the object without drawing it on the way. Its other changes in this step are drawn at once too.
KILN_API void kiln_object_teleport(kiln_object object, kiln_vec3 position);

/// Adds to the position.
KILN_API void kiln_object_move(kiln_object object, kiln_vec3 offset);

/// The rotation relative to the parent.
KILN_API kiln_quat kiln_object_rotation(kiln_object object);

/// Sets the rotation from a quaternion of any length but zero.
KILN_API void kiln_object_set_rotation(kiln_object object, kiln_quat rotation);

/// Sets the rotation from a turn to the left, then a tilt upwards, then a roll to the left.
/// @optional pitch roll
KILN_API void kiln_object_set_angles(kiln_object object, float yaw, float pitch, float roll);

/// Turns the object about an axis of its parent's space.
KILN_API void kiln_object_rotate(kiln_object object, kiln_vec3 axis, float angle);

/// Turns the object to face a point in the world, upright.
KILN_API void kiln_object_look_at(kiln_object object, kiln_vec3 target);

/// The scale along the object's own axes.
KILN_API kiln_vec3 kiln_object_scale(kiln_object object);

/// Sets the scale. A negative one mirrors the object.
KILN_API void kiln_object_set_scale(kiln_object object, kiln_vec3 scale);

/// The position in the world.
KILN_API kiln_vec3 kiln_object_world_position(kiln_object object);

/// The rotation in the world.
KILN_API kiln_quat kiln_object_world_rotation(kiln_object object);

/// The direction in the world that the object faces, of length 1.
KILN_API kiln_vec3 kiln_object_forward(kiln_object object);

/// Converts a point from the object's space to the world's.
KILN_API kiln_vec3 kiln_object_to_world(kiln_object object, kiln_vec3 point);

/// Converts a point from the world's space to the object's.
KILN_API kiln_vec3 kiln_object_to_local(kiln_object object, kiln_vec3 point);

/// Metres per second, in the parent's space. A dynamic body's is in the world's.
KILN_API kiln_vec3 kiln_object_velocity(kiln_object object);

/// Keeps the object moving: the velocity is applied after every `update`.
KILN_API void kiln_object_set_velocity(kiln_object object, kiln_vec3 velocity);

/// The axis of spin in the parent's space, as long as its radians per second.
KILN_API kiln_vec3 kiln_object_angular_velocity(kiln_object object);

/// Keeps the object spinning.
KILN_API void kiln_object_set_angular_velocity(kiln_object object, kiln_vec3 angular_velocity);

/// The parent, or none.
KILN_API kiln_object kiln_object_parent(kiln_object object);

/// Gives the object a parent, or none. Its position, rotation and scale keep their values, now relative to that.
/// It joins the parent's scene, or becomes persistent like it.
/// @optional parent
KILN_API void kiln_object_set_parent(kiln_object object, kiln_object parent);

/// The mesh, or none.
KILN_API kiln_mesh kiln_object_mesh(kiln_object object);

/// Changes or removes the mesh.
/// @optional mesh
KILN_API void kiln_object_set_mesh(kiln_object object, kiln_mesh mesh);

/// The material, or none.
KILN_API kiln_material kiln_object_material(kiln_object object);

/// Changes the material.
KILN_API void kiln_object_set_material(kiln_object object, kiln_material material);

/// The tint, to 8 bits a channel.
KILN_API kiln_color kiln_object_tint(kiln_object object);

/// Multiplies the colour of this one object, at no cost in draws. Alpha counts where the material is transparent.
KILN_API void kiln_object_set_tint(kiln_object object, kiln_color tint);

/// Whether the object itself is set to be drawn.
KILN_API bool kiln_object_visible(kiln_object object);

/// Hides or shows the object with its descendants. They keep moving.
KILN_API void kiln_object_set_visible(kiln_object object, bool visible);

/// Chooses whether the object casts a shadow.
KILN_API void kiln_object_set_casts_shadow(kiln_object object, bool casts);

/// Puts the object on some of 8 view layers, a bit for each. A view draws the layers that it names. Default 1.
KILN_API void kiln_object_set_view_layers(kiln_object object, uint32_t layers);
