#include "bake/builders.h"

#include "bake/assets/effect.h"
#include "bake/assets/emitter.h"
#include "bake/assets/font.h"
#include "bake/assets/material.h"
#include "bake/assets/mesh.h"
#include "bake/assets/script.h"
#include "bake/assets/settings.h"
#include "bake/model/model.h"
#include "bake/sound/sound.h"
#include "bake/texture/texture.h"
#include "bake/words.h"

#include <string.h>
#include <strings.h>

// clang-format off
const Builder *const builders[] = {
    &mesh_builder,
    &effect_builder,
    &material_builder,
    &texture_builder,
    &model_builder,
    &emitter_builder,
    &font_builder,
    &sound_builder,
    &settings_builder,
    &script_builder,
    &data_builder,
    NULL,
};
// clang-format on

const Builder *builder_for_path(const char *path, size_t *name_length) {
    const Builder *best = NULL;
    Word longest = {};
    size_t length = strlen(path);
    for (const Builder *const *builder = builders; *builder; builder++) {
        for (Word ending = word_first((*builder)->endings); ending.length; ending = word_next(ending)) {
            if (ending.length > longest.length && ending.length <= length &&
                strncasecmp(path + length - ending.length, ending.text, ending.length) == 0) {
                best = *builder;
                longest = ending;
            }
        }
    }
    bool is_double = best && memchr(longest.text + 1, '.', longest.length - 1);
    if (name_length) *name_length = is_double ? length - longest.length : length;
    return best;
}

const Builder *builder_for_kind(AssetKind kind) {
    const Builder *const *builder = builders;
    while (*builder && (*builder)->kind != kind) builder++;
    return *builder;
}
