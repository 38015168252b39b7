#include "bake/model/model.h"
#include "core/memory.h"
#include "kiln/math.h"
#include "world/animation/clip.h"
#include "world/model_geometry.h"

#include <math.h>

static void describe_shape(Json *json, const ModelGeometry *geometry) {
    float low[3] = {}, high[3] = {}, centroid[3];
    double sum[3] = {}, total_area = 0;
    const kiln_vec3 *positions = geometry->positions.items;
    for (uint32_t i = 0; i < geometry->indices.count; i += 3) {
        const uint32_t *corners = geometry->indices.items + i;
        kiln_vec3 a = positions[corners[0]];
        double area = kiln_vec3_length(
            kiln_vec3_cross(kiln_vec3_sub(positions[corners[1]], a), kiln_vec3_sub(positions[corners[2]], a)));
        total_area += area;
        for (uint32_t corner = 0; corner < 3; corner++) {
            kiln_vec3 p = positions[corners[corner]];
            const float axes[] = {p.x, p.y, p.z};
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = i + corner ? fminf(low[axis], axes[axis]) : axes[axis];
                high[axis] = i + corner ? fmaxf(high[axis], axes[axis]) : axes[axis];
                sum[axis] += axes[axis] * area / 3;
            }
        }
    }
    for (int axis = 0; axis < 3; axis++)
        centroid[axis] = total_area > 0 ? (float)(sum[axis] / total_area) : (low[axis] + high[axis]) / 2;
    uint32_t triangles = geometry->indices.count / 3;
    json_number(json, "triangles", triangles);
    json_number(json, "vertices", geometry->positions.count);
    json_open(json, "bounds", '{');
    json_floats(json, "min", low, 3);
    json_floats(json, "max", high, 3);
    json_close(json, '}');
    json_floats(json, "centroid", centroid, 3);
}

// Writes each different name once. `first` is the Text of the first of `count` items that are `stride` bytes apart.
static void describe_names(Json *json, const char *key, const ModelData *model, const Text *first, uint32_t count,
                           size_t stride) {
    json_open(json, key, '[');
    Text newest = 0;
    for (uint32_t i = 0; i < count; i++) {
        // The baker writes a text at its first use, so a repeat lies earlier.
        Text text = *(const Text *)((const uint8_t *)first + i * stride);
        if (text > newest) json_string(json, NULL, asset_text(model->header, newest = text));
    }
    json_close(json, ']');
}

static void describe_lists(Json *json, const ModelData *model) {
    const ModelHeader *header = model->header;
    json_open(json, "clips", '[');
    for (const ModelClip *clip = model->clips; clip < model->clips + header->clip_count; clip++) {
        json_open(json, NULL, '{');
        json_string(json, "name", asset_text(header, clip->name));
        json_number(json, "seconds", clip->seconds);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_number(json, "parts", header->part_count);
    json_number(json, "joints", header->joint_count);
    describe_names(json, "nodes", model, &model->nodes->name, header->node_count, sizeof(ModelNode));
    describe_names(json, "materials", model, &model->parts->material, header->part_count, sizeof(ModelPart));
    describe_names(json, "morphs", model, &model->weights->name, header->weight_count, sizeof(ModelWeight));
}

bool model_describe(Json *json, const Asset *asset, const InspectOptions *options) {
    if (!model_is_sound(asset->data, asset->size)) return fail("the model %s is damaged", asset->name);
    ModelData model = model_data(asset->data);
    if (options->clip >= (int32_t)model.header->clip_count)
        return fail("there is no clip %d: it has %u, counted from 0", options->clip, model.header->clip_count);
    Track *base = pose_default(&model);
    uint8_t *animated = memory_alloc(model.header->node_count);
    ClipKeys *keys = options->clip < 0 ? NULL : clip_unpack(&model, (uint32_t)options->clip, &model, animated);
    ClipSample sample = {keys, options->time, 1};
    ModelGeometry geometry = {};
    bool ok =
        (keys || options->clip < 0) &&
        model_posed_geometry(&model, pose_blend(model.header, base, &sample, keys != NULL), MODEL_ROOT, &geometry);
    if (ok) {
        describe_shape(json, &geometry);
        describe_lists(json, &model);
    }
    model_geometry_free(&geometry);
    memory_free(keys);
    memory_free(animated);
    memory_free(base);
    return ok;
}
