// What a level's file says besides its meshes: where its nodes are, and its lights and cameras.
#include "core/error.h"
#include "kiln/camera.h"
#include "kiln/light.h"
#include "kiln/math.h"
#include "world/model_instance.h"

#include <cglm/cglm.h>
#include <string.h>

static kiln_node_info describe_node(const ModelData *data, const ModelNode *node, const Matrix *matrix) {
    mat3 axes;
    vec3 scale;
    for (int i = 0; i < 3; i++) {
        memcpy(axes[i], &matrix->columns[i], sizeof axes[i]);
        scale[i] = glm_vec3_norm(axes[i]);
    }
    if (glm_mat3_det(axes) < 0) scale[0] = -scale[0];
    for (int i = 0; i < 3; i++) glm_vec3_scale(axes[i], scale[i] != 0 ? 1 / scale[i] : 0, axes[i]);
    versor q;
    glm_mat3_quat(axes, q);
    f32x4 at = matrix->columns[3];
    return (kiln_node_info){asset_text(data->header, node->name),
                            node->kind,
                            {at[0], at[1], at[2]},
                            {q[0], q[1], q[2], q[3]},
                            {scale[0], scale[1], scale[2]}};
}

uint32_t kiln_model_nodes(kiln_model model, const char *prefix, kiln_node_info *out_nodes, uint32_t capacity) {
    const Model *found = model_get(model);
    if (!found || !out_nodes) return 0;
    const ModelData *data = &found->data;
    const Matrix *matrices = pose_matrices(data, found->default_pose, data->header->node_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < data->header->node_count && count < capacity; i++) {
        const char *name = asset_text(data->header, data->nodes[i].name);
        if (name && (!prefix || strncmp(name, prefix, strlen(prefix)) == 0))
            out_nodes[count++] = describe_node(data, &data->nodes[i], &matrices[i]);
    }
    return count;
}

static kiln_quat device_rotation(const ModelDevice *device) {
    return (kiln_quat){device->rotation[0], device->rotation[1], device->rotation[2], device->rotation[3]};
}

kiln_object kiln_object_add_camera(kiln_object object, const char *node) {
    Instance *instance = instance_get(object);
    int32_t index = instance ? model_find_node(instance->model, node) : -1;
    if (index < 0) return (kiln_object){};
    const ModelData *data = &instance->model->data;
    for (const ModelDevice *device = data->devices; device < data->devices + data->header->device_count; device++) {
        if (device->node != (uint32_t)index || device->kind < DEVICE_PERSPECTIVE) continue;
        kiln_camera_desc desc = {
            .parent = instance_node(instance, index), .near = device->camera.near, .far = device->camera.far};
        bool perspective = device->kind == DEVICE_PERSPECTIVE;
        *(perspective ? &desc.fov : &desc.height) = device->camera.extent;
        kiln_object camera = perspective ? kiln_camera_perspective(&desc) : kiln_camera_orthographic(&desc);
        kiln_object_set_rotation(camera, device_rotation(device));
        return camera;
    }
    fail("the node \"%s\" of %s has no camera", node, model_name(instance->model));
    return (kiln_object){};
}

uint32_t kiln_object_add_lights(kiln_object object) {
    Instance *instance = instance_get(object);
    if (!instance) return 0;
    const ModelData *data = &instance->model->data;
    uint32_t count = 0;
    for (const ModelDevice *device = data->devices; device < data->devices + data->header->device_count; device++) {
        if (device->kind >= DEVICE_PERSPECTIVE) continue;
        count++;
        kiln_object node = instance_node(instance, (int32_t)device->node);
        kiln_color color = {device->light.color[0], device->light.color[1], device->light.color[2], 1};
        if (device->kind == DEVICE_POINT_LIGHT) {
            kiln_light_point(&(kiln_light_desc){
                .parent = node, .color = color, .intensity = device->light.intensity, .range = device->light.range});
            continue;
        }
        kiln_vec3 ahead = kiln_object_to_world(node, kiln_quat_rotate(device_rotation(device), (kiln_vec3){0, 0, -1}));
        kiln_light_sun(&(kiln_sun_desc){.direction = kiln_vec3_sub(ahead, kiln_object_world_position(node)),
                                        .color = color,
                                        .intensity = device->light.intensity,
                                        .shadows = feature_enabled("shadows")});
    }
    return count;
}
