#include "core/values.h"
#include "hud/element.h"
#include "hud/text.h"
#include "kiln/math.h"
#include "kiln/view.h"
#include "world/object.h"
#include "world/system.h"

#include <math.h>

kiln_vec2 layout_reference = {640, 360};

bool layout_area(kiln_view view, Placement *placement) {
    PixelRect area = {0, 0, (int32_t)world_canvas.width, (int32_t)world_canvas.height};
    if (view.id && !(view_is_on_canvas(view) && view_rect(view, &area))) return false;
    float width = (float)MAX(area.width, 1), height = (float)MAX(area.height, 1);
    float scale = fminf(width / fabsf(layout_reference.x), height / fabsf(layout_reference.y));
    if (isinf(scale)) scale = world_canvas.pixel_ratio;
    *placement = (Placement){(float)area.x, (float)area.y, width, height, scale, area};
    return true;
}

// A width or height in units, given the area's in pixels. NaN if it was left out.
static float given_length(float length, float whole, float scale) {
    return length < 0 ? MAX(whole / scale + length, 0) : or_default(length, NAN);
}

float layout_side_padding(const Element *element) {
    return element->style.padding * (element->kind == ELEMENT_BUTTON ? 2 : 1.25f);
}

kiln_vec2 layout_text_size(const Element *element, const char *text, const Placement *area) {
    float width = given_length(element->style.width, area->width, area->scale);
    float sides = 2 * layout_side_padding(element);
    kiln_vec2 size = text_measure(&element->style, text, isnan(width) ? INFINITY : width - sides);
    return (kiln_vec2){size.x + sides, size.y + 2 * element->style.padding};
}

static kiln_vec2 natural_size(const Element *element, const char *text, const Placement *area, kiln_vec2 given) {
    const kiln_hud_desc *style = &element->style;
    kiln_vec2 image = {fabsf(style->crop_size.x), fabsf(style->crop_size.y)};
    switch (element->kind) {
    case ELEMENT_RECT: return (kiln_vec2){area->width / area->scale, area->height / area->scale};
    case ELEMENT_BAR: return (kiln_vec2){160, 12};
    case ELEMENT_SLIDER: return (kiln_vec2){160, 24};
    case ELEMENT_FIELD: return (kiln_vec2){200, style->size * style->line_height + 2 * style->padding};
    case ELEMENT_IMAGE:
        return (kiln_vec2){isnan(given.y) ? image.x : given.y * image.x / image.y,
                           isnan(given.x) ? image.y : given.x * image.y / image.x};
    default: return layout_text_size(element, text, area);
    }
}

static kiln_vec2 anchor_fractions(kiln_anchor anchor) {
    int column = ((int)anchor - 1) % 3, row = ((int)anchor - 1) / 3;
    return (kiln_vec2){(float)column / 2, (float)row / 2};
}

// In pixels from the canvas's top left.
static bool find_followed(const Element *element, bool as_drawn, kiln_vec2 *point) {
    const Object *object = object_find(element->style.follow);
    kiln_view view = element->view.id ? element->view : kiln_view_get(1);
    PixelRect rect;
    if (!object || !view_camera(view).id || !view_rect(view, &rect)) return false;
    Affine transform = as_drawn ? object_drawn_transform(object) : object_world_transform(object);
    kiln_vec3 seen =
        view_project(view, kiln_vec3_add(affine_column(&transform, 3), element->style.follow_offset), as_drawn);
    *point = (kiln_vec2){(float)rect.x + seen.x * world_canvas.pixel_ratio,
                         (float)rect.y + seen.y * world_canvas.pixel_ratio};
    return seen.z > 0;
}

bool layout_place(const Element *element, const char *text, bool as_drawn, Placement *placement) {
    const kiln_hud_desc *style = &element->style;
    if (!layout_area(element->view, placement)) return false;
    Placement area = *placement;
    kiln_vec2 size = {given_length(style->width, area.width, area.scale),
                      given_length(style->height, area.height, area.scale)};
    if (isnan(size.x + size.y)) {
        kiln_vec2 natural = natural_size(element, text, &area, size);
        size = (kiln_vec2){isnan(size.x) ? natural.x : size.x, isnan(size.y) ? natural.y : size.y};
    }
    kiln_vec2 anchor = anchor_fractions(style->anchor), pivot = anchor_fractions(style->pivot);
    kiln_vec2 point = {area.x + anchor.x * area.width, area.y + anchor.y * area.height};
    if (style->follow.id && !find_followed(element, as_drawn, &point)) return false;
    placement->x = point.x + (style->x - pivot.x * size.x) * area.scale;
    placement->y = point.y + (style->y - pivot.y * size.y) * area.scale;
    placement->width = size.x * area.scale;
    placement->height = size.y * area.scale;
    return isfinite(placement->x + placement->y + placement->width + placement->height);
}
