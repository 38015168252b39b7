/// # Models and animation
/// A model is a glTF, OBJ, COLLADA or FBX file in the pack: give it to `spawn` as `model`. In Lua its name may stand
/// for it. A clip called "Armature|Run" also answers to "Run".
#pragma once

#include "types.h"

typedef struct {
    const char *name; ///< As in the file, or "clip 1" and so on if it has none.
    float seconds;    ///< Its length.
} kiln_clip_info;

typedef enum { KILN_NODE_EMPTY, KILN_NODE_MESH, KILN_NODE_LIGHT, KILN_NODE_CAMERA } kiln_node_kind;

/// A node in the model's default pose, relative to the whole model.
typedef struct {
    const char *name;
    kiln_node_kind kind;
    kiln_vec3 position;
    kiln_quat rotation;
    kiln_vec3 scale;
} kiln_node_info;

/// A box along the axes.
typedef struct {
    kiln_vec3 min, max;
} kiln_bounds;

typedef struct {
    float fade;  ///< Seconds over which it takes the place of the other clips. Default 0.
    float speed; ///< Negative plays backwards. Default 1.
    float time;  ///< Seconds into the clip to start from. Default its start, or its end if it plays backwards.
    bool once;   ///< Holds the last pose and calls `on_clip_end`, where by default it loops.
} kiln_play_desc;

/// The model of this name in the pack; every call gives the same one.
KILN_API kiln_model kiln_model_load(const char *name);

/// The box round the model in its default pose.
KILN_API kiln_bounds kiln_model_bounds(kiln_model model);

/// Its clips, in the file's order.
KILN_API uint32_t kiln_model_clips(kiln_model model, kiln_clip_info *out_clips, uint32_t capacity);

/// Its named nodes, or only those whose names start with `prefix`.
/// @optional prefix
KILN_API uint32_t kiln_model_nodes(kiln_model model, const char *prefix, kiln_node_info *out_nodes, uint32_t capacity);

/// Adds the clips of another file on the same rig, matching nodes by name. With `name`, adds only its first clip, and
/// calls it that.
/// @optional name
KILN_API void kiln_model_add_clips(kiln_model model, kiln_model source, const char *name);

/// The model that the object was spawned with, or none.
KILN_API kiln_model kiln_object_model(kiln_object object);

/// A named node of a spawned model, as an object that follows its animation: be its child to ride on a joint. Hiding or
/// moving it hides or moves the meshes on and under it. Every call gives the same one.
KILN_API kiln_object kiln_object_node(kiln_object object, const char *name);

/// Makes the camera that the file has on this node.
KILN_API kiln_object kiln_object_add_camera(kiln_object object, const char *node);

/// Makes the file's point and spot lights as point lights on their nodes, which needs the feature `point_lights`, and
/// sets the sun from its directional one. Returns how many lights the file has.
KILN_API uint32_t kiln_object_add_lights(kiln_object object);

/// Changes the material of every part of a spawned model, or of one of its nodes, or only of those parts that use
/// `old`. The file's materials are named as in "models/fox.glb#Fur".
/// @optional old
KILN_API void kiln_object_replace_material(kiln_object object, kiln_material material, kiln_material old);

/// Plays a clip, by default the first, in place of all others. One that is already playing goes on from where it is.
/// @optional clip desc
KILN_API void kiln_object_play(kiln_object object, const char *clip, const kiln_play_desc *desc);

/// Sets a clip's weight, over `fade` seconds, and leaves the others playing. A clip that was not playing starts to
/// loop. Where the weights on a node sum to less than 1 the default pose makes up the rest.
/// @optional fade
KILN_API void kiln_object_blend(kiln_object object, const char *clip, float weight, float fade);

/// Returns to the default pose, over `fade` seconds.
/// @optional fade
KILN_API void kiln_object_stop(kiln_object object, float fade);

/// Jumps to a time in one playing clip, or in all.
/// @optional clip
KILN_API void kiln_object_seek(kiln_object object, float seconds, const char *clip);

/// Changes the speed of one playing clip, or of all. Zero holds the pose.
/// @optional clip
KILN_API void kiln_object_set_clip_speed(kiln_object object, float speed, const char *clip);

/// Seconds into a clip, by default the one with the most weight; 0 if it is not playing.
/// @optional clip
KILN_API float kiln_object_clip_time(kiln_object object, const char *clip);

/// Whether this clip, or any, is playing and has neither ended nor begun to fade out.
/// @optional clip
KILN_API bool kiln_object_playing(kiln_object object, const char *clip);

/// Sets the weight of every morph target of this name. A clip that animates the target overrides it.
KILN_API void kiln_object_set_morph(kiln_object object, const char *target, float weight);

/// Called after the step in which a clip played `once` reaches its end.
KILN_CALLBACK void kiln_on_clip_end(kiln_object object, const char *clip);
