// Models: glTF, OBJ, COLLADA and FBX files.
#pragma once

#include "bake/model/scene.h"

// Emits the model under the job's name, with its meshes, materials and textures.
bool model_write(Job *job, const Scene *scene);

// Writes what `kiln inspect` shows, using the runtime's own animation code.
bool model_describe(Json *json, const Asset *asset, const InspectOptions *options);

// Hands the host the Lua files and images of `kiln import`, and reports the model's `name`, whether it is `rigged`, and
// `warnings`.
bool model_import(const char *path, Json *report);

// Where a file that a model names really is, despite an exporter's way of writing it; NULL if it is nowhere.
const char *model_side_file(Job *job, const char *written);

// Gives the image bytes that nobody could take for a model's own texture.
void placeholder_image(SceneImage *image);

extern const Builder model_builder;
