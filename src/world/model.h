// Models as the rest of the world sees them. A model's handle is its AssetId.
#pragma once

#include "core/array.h"
#include "kiln/model.h"
#include "pack/pack.h"
#include "world/animation/clip.h"

typedef struct {
    AssetId source; // the model itself, or the file that it was added from
    uint32_t index; // among the source's clips
    char *name;
    float seconds;
    ClipKeys *keys; // unpacked when it is first played
} Clip;

// The address never changes.
typedef struct {
    AssetId asset;
    uint32_t revision;
    ModelData data;
    Track *default_pose;
    uint8_t *animated; // for each node, whether some clip drives it
    ARRAY(Clip) clips;
    uint32_t first_delta; // in the morph texture
} Model;

// Fails, and returns NULL, on a bad handle.
Model *model_get(kiln_model handle);
const char *model_name(const Model *model);

// Each fails, and returns a negative number, if there is no such name. NULL names the first clip.
int32_t model_find_node(const Model *model, const char *name);
int32_t model_find_clip(const Model *model, const char *name);
// Fails, and returns NULL, if the clip is damaged.
const ClipKeys *model_clip_keys(Model *model, uint32_t index);

// After a mount: rereads the models whose entries changed.
void models_refresh(void);
// Tells the renderer of the morph targets of newly loaded models.
void models_submit(void);
