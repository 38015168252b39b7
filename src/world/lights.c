// Point lights.
#include "core/values.h"
#include "frame/frame.h"
#include "frame/scene.h"
#include "kiln/light.h"
#include "pack/pack.h"
#include "world/components.h"
#include "world/system.h"

typedef struct {
    Object *object;
    float color[3], intensity, range;
    uint32_t shadow_size;
    uint32_t shadow_claim; // 0 if it casts none; of those that are seen, the latest claim wins
} Light;

static Components lights = {COMPONENTS("a light", Light)};
static uint32_t claims;

static void submit(void) {
    uint32_t latest = 0;
    components_each(Light, light, &lights) {
        if (!(light->object->flags & OBJECT_UNSEEN)) latest = MAX(latest, light->shadow_claim);
    }
    components_each(Light, light, &lights) {
        if (light->object->flags & OBJECT_UNSEEN || light->intensity == 0) continue;
        Affine transform = object_drawn_transform(light->object);
        float scale = light->intensity;
        *(FrameLight *)frame_add(FRAME_LIGHTS, sizeof(FrameLight)) = (FrameLight){
            .position = affine_column(&transform, 3),
            .range = light->range,
            .color = {light->color[0] * scale, light->color[1] * scale, light->color[2] * scale},
            .shadow_size = latest && light->shadow_claim == latest ? (float)light->shadow_size : 0,
        };
    }
}

static bool check_intensity(float intensity) {
    return check_range("intensity", intensity, 0, 1e4f);
}

static bool check_reach(float range) {
    return check_range("range", range, 0.001f, 1e6f);
}

kiln_object kiln_light_point(const kiln_light_desc *desc) {
    static System system = {.order = SYSTEM_EFFECTS, .submit = submit};
    kiln_light_desc wanted = desc ? *desc : (kiln_light_desc){};
    Light light = {.intensity = or_default(wanted.intensity, 1),
                   .range = or_default(wanted.range, 10),
                   .shadow_size = wanted.shadow_size ? wanted.shadow_size : 512,
                   .shadow_claim = wanted.shadows ? ++claims : 0};
    if (!feature_require(wanted.shadows ? "point_shadows" : "point_lights") || !check_color("color", wanted.color) ||
        !check_intensity(light.intensity) || !check_reach(light.range) ||
        !check_range("shadow_size", (float)light.shadow_size, 16, 2048))
        return (kiln_object){};
    color_to_linear(color_or_default(wanted.color, (kiln_color){1, 1, 1, 1}), 1, light.color);
    kiln_object handle = kiln_spawn(&(kiln_object_desc){.position = wanted.position, .parent = wanted.parent});
    light.object = object_find(handle);
    if (light.object) *(Light *)components_add(&lights, light.object) = light;
    system_add(&system);
    return handle;
}

void kiln_light_set_color(kiln_object light_ref, kiln_color color) {
    Light *light = components_get(&lights, light_ref);
    if (light && check_color("color", color)) color_to_linear(color, 1, light->color);
}

void kiln_light_set_intensity(kiln_object light_ref, float intensity) {
    Light *light = components_get(&lights, light_ref);
    if (light && check_intensity(intensity)) light->intensity = intensity;
}

void kiln_light_set_range(kiln_object light_ref, float range) {
    Light *light = components_get(&lights, light_ref);
    if (light && check_reach(range)) light->range = range;
}

void kiln_light_set_shadows(kiln_object light_ref, bool shadows) {
    Light *light = components_get(&lights, light_ref);
    if (light && (!shadows || feature_require("point_shadows"))) light->shadow_claim = shadows ? ++claims : 0;
}
