// What the game has drawn on the HUD in this step. It is kept as it was asked for and laid out only when drawn, so it
// fits a canvas that has changed size since, or that differs from the one a replay was recorded on.
#pragma once

#include "kiln/hud.h"
#include "pack/font.h"
#include "world/views.h"

typedef enum {
    ELEMENT_RECT,
    ELEMENT_BAR,
    ELEMENT_IMAGE,
    ELEMENT_TEXT,
    // The controls.
    ELEMENT_BUTTON,
    ELEMENT_SLIDER,
    ELEMENT_FIELD,
} ElementKind;

enum {
    LOOK_HOVERED = 1 << 0,
    LOOK_PRESSED = 1 << 1,
    LOOK_FOCUSED = 1 << 2,
    LOOK_EDITING = 1 << 3,
    LOOK_FAINT = 1 << 4
};

typedef struct {
    kiln_hud_desc style; // with the defaults filled in
    ElementKind kind;
    uint32_t look;
    kiln_view view;
    kiln_texture texture;
    kiln_vec2 texture_size;
    float fraction;
    uint32_t text; // its offset among the step's texts
} Element;

// Where an element lies, in pixels.
typedef struct {
    float x, y, width, height;
    float scale; // pixels to a HUD unit
    PixelRect area;
} Placement;

// element.c
// Checks a descriptor and fills in the defaults.
bool element_make(Element *element, ElementKind kind, const kiln_hud_desc *desc);
// Adds it to this step's HUD.
void element_add(const Element *element, const char *text);
// Set to have the HUD laid out again in every frame, with what this draws on top.
void hud_set_overlay(void (*draw)(void));

// layout.c
extern kiln_vec2 layout_reference;
// The units between an element's left edge and its text.
float layout_side_padding(const Element *element);
// The size in units of an element's text with its padding, in an area.
kiln_vec2 layout_text_size(const Element *element, const char *text, const Placement *area);
// The canvas or a view; false if the view is gone.
bool layout_area(kiln_view view, Placement *placement);
// False if it is nowhere on screen. `as_drawn` follows objects to where this display frame has them.
bool layout_place(const Element *element, const char *text, bool as_drawn, Placement *placement);

// draw.c
void draw_begin(void);
void draw_element(const Element *element, const char *text, const Placement *at);
void draw_end(void);
