#include "hud/element.h"

#include "core/error.h"
#include "core/values.h"
#include "input/input.h"
#include "kiln/material.h"
#include "world/object.h"
#include "world/resources.h"
#include "world/system.h"

#define MAX_ELEMENTS 65536
#define MAX_TEXT_BYTES (256u << 10)
#define MAX_LENGTH 1e6f
#define DEFAULT_FONT "fonts/default.ttf"

static ARRAY(Element) elements;
static ARRAY(char) texts;
static uint32_t elements_step;
static kiln_view current_view;
static kiln_font default_font;
static void (*overlay)(void);

static bool changed;
static Canvas drawn_canvas;

// Callbacks may draw before any hook of this system has run in a step, so the list is cleared on first use.
static void clear_if_old(void) {
    if (elements_step == world_clock.steps) return;
    elements_step = world_clock.steps;
    changed |= elements.count > 0;
    elements.count = texts.count = 0;
    current_view = (kiln_view){};
}

static void submit(void) {
    clear_if_old();
    if (!changed && !memcmp(&drawn_canvas, &world_canvas, sizeof world_canvas)) return;
    drawn_canvas = world_canvas;
    changed = overlay;
    draw_begin();
    array_each(element, &elements) {
        Placement placement;
        const char *text = texts.items + element->text;
        if (layout_place(element, text, true, &placement)) draw_element(element, text, &placement);
        changed |= element->style.follow.id != 0;
    }
    if (overlay) overlay();
    draw_end();
}

static void redraw(void) {
    changed = true;
}

static bool begin(void) {
    static System system = {.order = SYSTEM_OUTPUT, .submit = submit, .assets_changed = redraw};
    if (!default_font.id && feature_require("hud")) default_font = kiln_font_load(DEFAULT_FONT);
    if (!default_font.id) return false;
    system_add(&system);
    clear_if_old();
    return true;
}

void hud_set_overlay(void (*draw)(void)) {
    if (!begin()) return;
    overlay = draw;
    changed = true;
}

kiln_font kiln_font_load(const char *name) {
    return (kiln_font){asset_require(ASSET_FONT, name)};
}

static bool check_style(const kiln_hud_desc *style) {
    return check_range("anchor", (float)style->anchor, 0, KILN_ANCHOR_BOTTOM_RIGHT) &&
           check_range("pivot", (float)style->pivot, 0, KILN_ANCHOR_BOTTOM_RIGHT) &&
           check_range("align", (float)style->align, 0, KILN_ALIGN_RIGHT) && check_numbers("x", style->x) &&
           check_numbers("y", style->y) && check_range("width", style->width, -MAX_LENGTH, MAX_LENGTH) &&
           check_range("height", style->height, -MAX_LENGTH, MAX_LENGTH) && check_color("color", style->color) &&
           check_color("background", style->background) && check_color("outline_color", style->outline_color) &&
           check_color("shadow", style->shadow) && check_range("outline", style->outline, 0, MAX_LENGTH) &&
           check_range("radius", style->radius, 0, MAX_LENGTH) && check_numbers("opacity", style->opacity) &&
           check_numbers("angle", style->angle) && check_numbers("crop_corner", style->crop_corner) &&
           check_numbers("crop_size", style->crop_size) && check_range("size", style->size, 0, 4096) &&
           check_range("line_height", style->line_height, 0, 100) &&
           check_range("padding", style->padding, 0, MAX_LENGTH) &&
           check_range("max_length", (float)style->max_length, 0, 1024) &&
           check_numbers("follow_offset", style->follow_offset) && (!style->follow.id || object_get(style->follow)) &&
           (!style->font.id || (style->font.id <= asset_count() && asset_get(style->font.id)->kind == ASSET_FONT) ||
            fail("this handle names no font"));
}

bool element_make(Element *element, ElementKind kind, const kiln_hud_desc *desc) {
    static const kiln_color white = {1, 1, 1, 1}, none = {}, dark = {0.08f, 0.09f, 0.12f, 0.8f};
    if (!begin() || (desc && !check_style(desc))) return false;
    *element = (Element){.kind = kind, .view = current_view};
    kiln_hud_desc *style = &element->style;
    if (desc) *style = *desc;
    bool control = kind >= ELEMENT_BUTTON;
    if (!style->anchor) style->anchor = style->follow.id ? KILN_ANCHOR_CENTER : KILN_ANCHOR_TOP_LEFT;
    if (!style->pivot) style->pivot = style->anchor;
    if (!style->align)
        style->align = kind == ELEMENT_BUTTON  ? KILN_ALIGN_CENTER
                       : kind == ELEMENT_FIELD ? KILN_ALIGN_LEFT
                                               : KILN_ALIGN_LEFT + (style->pivot - 1) % 3;
    if (!style->font.id) style->font = default_font;
    if (kind != ELEMENT_RECT && kind != ELEMENT_IMAGE) style->angle = 0;
    // The default background is lost on a dark picture, such as the default clear colour.
    if (control && !float_bits(style->outline) && color_is_unset(style->background)) {
        style->outline = 1;
        style->outline_color = color_or_default(style->outline_color, (kiln_color){1, 1, 1, 0.25f});
    }
    style->color = color_or_default(style->color, white);
    style->background = color_or_default(style->background, control || kind == ELEMENT_BAR ? dark : none);
    style->outline_color = color_or_default(style->outline_color, white);
    style->shadow = color_or_default(style->shadow, none);
    style->radius = or_default(style->radius, control ? 6 : 0);
    style->opacity = or_default(style->opacity, 1) * (control && style->disabled ? 0.45f : 1);
    style->size = or_default(style->size, 16);
    style->line_height = or_default(style->line_height, 1.25f);
    style->padding = or_default(style->padding, style->background.a > 0 || style->outline > 0 ? style->size * 0.4f : 0);
    return true;
}

void element_add(const Element *element, const char *text) {
    size_t size = strlen(text) + 1;
    if (elements.count == MAX_ELEMENTS || size > MAX_TEXT_BYTES - texts.count) {
        fail("too much on the HUD: the limits in one step are %u things and %u kB of text", MAX_ELEMENTS,
             MAX_TEXT_BYTES >> 10);
        return;
    }
    Element *added = array_push(&elements);
    *added = *element;
    added->text = texts.count;
    memcpy(array_extend(&texts, (uint32_t)size), text, size);
    changed = true;
}

void kiln_hud_rect(const kiln_hud_desc *desc) {
    Element element;
    if (element_make(&element, ELEMENT_RECT, desc)) element_add(&element, "");
}

void kiln_hud_bar(float fraction, const kiln_hud_desc *desc) {
    Element element;
    if (!check_numbers("the fraction", fraction) || !element_make(&element, ELEMENT_BAR, desc)) return;
    element.fraction = MIN(MAX(fraction, 0), 1);
    element_add(&element, "");
}

void kiln_hud_image(kiln_texture texture, const kiln_hud_desc *desc) {
    Element element;
    if (!texture_slot(texture) || !element_make(&element, ELEMENT_IMAGE, desc)) return;
    kiln_vec2 whole = kiln_texture_size(texture), corner = element.style.crop_corner, *part = &element.style.crop_size;
    *part = (kiln_vec2){part->x != 0 ? part->x : whole.x - corner.x, part->y != 0 ? part->y : whole.y - corner.y};
    element.texture = texture;
    element.texture_size = whole;
    element_add(&element, "");
}

void kiln_hud_text(const char *text, const kiln_hud_desc *desc) {
    Element element;
    if (element_make(&element, ELEMENT_TEXT, desc)) element_add(&element, text ? text : "");
}

kiln_vec2 kiln_hud_measure(const char *text, const kiln_hud_desc *desc) {
    Element element;
    Placement placement;
    if (!element_make(&element, ELEMENT_TEXT, desc) || !layout_area(current_view, &placement)) return (kiln_vec2){};
    return layout_text_size(&element, text ? text : "", &placement);
}

void kiln_hud_use_view(kiln_view view) {
    PixelRect rect;
    if (!begin() || (view.id && !view_rect(view, &rect))) return;
    if (view.id && !view_is_on_canvas(view))
        fail("the HUD cannot draw in a view that has a target");
    else
        current_view = view;
}

kiln_vec2 kiln_hud_size(void) {
    Placement area;
    if (!begin() || !layout_area(current_view, &area)) return (kiln_vec2){};
    return (kiln_vec2){area.width / area.scale, area.height / area.scale};
}

kiln_vec2 kiln_hud_pointer(void) {
    Placement area;
    if (!begin() || !layout_area(current_view, &area)) return (kiln_vec2){};
    kiln_vec2 pointer = input_pointer();
    float ratio = world_canvas.pixel_ratio;
    return (kiln_vec2){(pointer.x * ratio - area.x) / area.scale, (pointer.y * ratio - area.y) / area.scale};
}

void kiln_hud_set_reference(float width, float height) {
    if (!begin() || !check_range("the width", width, 0, MAX_LENGTH) ||
        !check_range("the height", height, 0, MAX_LENGTH))
        return;
    layout_reference = (kiln_vec2){width, height};
    changed = true;
}
