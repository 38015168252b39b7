// Turns a scene's clip, whose channels have times and curves of their own, into the model's form.
#pragma once

#include "bake/model/tree.h"

// Appends the clip's data, and fills in all of `stored` but its name. `default_weights` has the tree's weights.
bool clip_write(const Tree *tree, const SceneClip *clip, const ModelWeight *default_weights, Blob *blob,
                ModelClip *stored);
