/// # HUD
/// Draw the HUD anew in each `update` or `on_paused`: it stays until the next step, later things over earlier ones.
/// Lengths are in HUD units, in which the canvas or view is at least 640 by 360. Needs the feature `hud`.
/// @feature hud
#pragma once

#include "types.h"

/// A TrueType or OpenType font in the pack.
typedef struct {
    uint32_t id;
} kiln_font;

typedef enum {
    KILN_ANCHOR_AUTO,
    KILN_ANCHOR_TOP_LEFT,
    KILN_ANCHOR_TOP,
    KILN_ANCHOR_TOP_RIGHT,
    KILN_ANCHOR_LEFT,
    KILN_ANCHOR_CENTER,
    KILN_ANCHOR_RIGHT,
    KILN_ANCHOR_BOTTOM_LEFT,
    KILN_ANCHOR_BOTTOM,
    KILN_ANCHOR_BOTTOM_RIGHT,
} kiln_anchor;

typedef enum { KILN_ALIGN_AUTO, KILN_ALIGN_LEFT, KILN_ALIGN_CENTER, KILN_ALIGN_RIGHT } kiln_align;

/// Where a thing goes and how it looks. Each kind of thing reads the fields that apply to it.
typedef struct {
    kiln_anchor anchor;       ///< The point of the canvas or view that it keeps to. Default the top left.
    kiln_anchor pivot;        ///< The point of the thing that lies there. Default the same as the anchor.
    float x;                  ///< To the right of the anchor.
    float y;                  ///< Below the anchor.
    float width;              ///< Default what suits it. If negative, that much less than the whole. Text wraps at it.
    float height;             ///< Likewise.
    kiln_object follow;       ///< Anchors it, by default by its centre, where the view shows this object.
    kiln_vec3 follow_offset;  ///< Added to that object's position in the world.
    kiln_color color;         ///< Of a rectangle, a bar's filled part or text. It multiplies an image. Default white.
    kiln_color background;    ///< Behind text, an image or a bar, or of a control. Default dark for bars and controls.
    kiln_color outline_color; ///< Default white.
    float outline;            ///< The width of a line just inside its edge. Default 1 on a default control.
    float radius;             ///< Of its corners. Default 0, and 6 for controls.
    float opacity;            ///< Multiplies the alpha of all its colours. Default 1.
    float angle;              ///< Turns a rectangle or an image clockwise about its centre.
    kiln_vec2 crop_corner;    ///< The top left of the part of an image to show, in its pixels.
    kiln_vec2 crop_size;      ///< The size of that part. Default all the rest.
    bool pixelated;           ///< Shows an image's pixels as sharp squares.
    kiln_font font;           ///< Default `fonts/default.ttf`.
    float size;               ///< Of the font's em. Default 16.
    float line_height;        ///< As a multiple of the size. Default 1.25.
    kiln_align align;         ///< Of the lines of text. Default as the pivot, and centred on a button.
    kiln_color shadow;        ///< Of a shadow just below the text. Default none.
    float padding;            ///< Between the edge and the text. Default 0, or a little if there is a background.
    bool disabled;            ///< Dims a control, which then takes no input.
    bool focus;               ///< Has the focus while no other control does.
    bool no_focus;            ///< Only the pointer can work it.
    const char *placeholder;  ///< What an empty field shows.
    uint32_t max_length;      ///< The most characters that a field takes, up to 1024. Default 64.
} kiln_hud_desc;

/// The font of this name in the pack; every call gives the same one.
KILN_API kiln_font kiln_font_load(const char *name);

/// Draws a rectangle. By default it covers the whole canvas or view.
KILN_API void kiln_hud_rect(const kiln_hud_desc *desc);

/// Draws a bar filled to a fraction from 0 to 1: from the left, or from the bottom if it is taller than wide.
KILN_API void kiln_hud_bar(float fraction, const kiln_hud_desc *desc);

/// Draws an image, by default at one unit a pixel. Given only a width or a height, it keeps its shape.
KILN_API void kiln_hud_image(kiln_texture texture, const kiln_hud_desc *desc);

/// Draws UTF-8 text.
KILN_API void kiln_hud_text(const char *text, const kiln_hud_desc *desc);

/// The width and height that the text would take.
KILN_API kiln_vec2 kiln_hud_measure(const char *text, const kiln_hud_desc *desc);

/// Draws a button, and returns whether it was clicked, tapped or chosen by key or gamepad in this step.
KILN_API bool kiln_hud_button(const char *label, const kiln_hud_desc *desc);

/// Draws a slider at a value from 0 to 1, and returns the value that the player leaves it at.
KILN_API float kiln_hud_slider(float value, const kiln_hud_desc *desc);

/// Draws a line of text that the player can edit, and returns it as edited. In C that lasts until the next field.
KILN_API const char *kiln_hud_field(const char *text, const kiln_hud_desc *desc);

/// Whether the player pressed Enter, in this step, in the field that was drawn last.
KILN_API bool kiln_hud_submitted(void);

/// For the rest of this step, lays things out in this view and clips them to it. With none, the whole canvas again.
/// @optional view
KILN_API void kiln_hud_use_view(kiln_view view);

/// The width and height of the canvas, or of the view in use, in HUD units.
KILN_API kiln_vec2 kiln_hud_size(void);

/// Where the mouse or the first finger is, in HUD units from the top left of the canvas or of the view in use.
KILN_API kiln_vec2 kiln_hud_pointer(void);

/// Scales the HUD so that this many units just fit each canvas or view. With zeroes, a unit is a CSS pixel.
KILN_API void kiln_hud_set_reference(float width, float height);
