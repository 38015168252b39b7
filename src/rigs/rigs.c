#include "rigs/rigs.h"

#include "input/actions.h"
#include "kiln/input.h"
#include "kiln/view.h"
#include "rigs/look.h"
#include "world/views.h"

#include <string.h>

kiln_vec3 (*rig_clear_point)(kiln_vec3 from, kiln_vec3 to, uint32_t layers, kiln_object target);

static bool is_shown(const Object *camera) {
    kiln_view view;
    for (uint32_t number = 1; (view = kiln_view_get(number)).id; number++)
        if (view_camera(view).id == camera->id) return true;
    return false;
}

bool rig_look_while_shown(Object *camera, bool *looking, uint32_t player, bool while_paused) {
    bool shown = is_shown(camera);
    if (shown && !*looking) look_attach(camera, player, while_paused);
    if (!shown && *looking) look_detach(camera);
    *looking = shown;
    return shown;
}

void rig_offer_action(const char *name, const char *first, const char *pad) {
    for (uint32_t i = 0; i < action_count; i++)
        if (!strcmp(actions[i].name, name)) return;
    for (uint32_t player = 1; player <= PLAYER_COUNT; player++)
        kiln_input_bind(name, player == 1 ? first : pad, player);
}
