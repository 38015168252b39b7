#pragma once

#include "bake/blob.h"
#include "bake/model/model.h"

// Bakes a scene and mounts it as a model, after `stage_setup` and `bakery_reset`. `baked`, if any, gets its bytes.
void stage_mount_model(const char *name, Scene *scene, Blob *baked);
