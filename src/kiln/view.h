/// # Views
/// A game starts with one view that fills the canvas. Screen positions are in CSS pixels from the view's top left.
#pragma once

#include "types.h"

typedef struct {
    kiln_object camera;  ///< Default none, which shows the clear colour.
    kiln_vec2 corner;    ///< The top left, as fractions of the canvas. Default (0, 0).
    kiln_vec2 size;      ///< As fractions of the canvas. Default (1, 1).
    kiln_texture target; ///< Draws into all of this texture, and not on the canvas.
    uint32_t layers;     ///< The view layers that it draws, a bit for each. Default all.
} kiln_view_desc;

typedef enum {
    KILN_LAYOUT_SINGLE,
    KILN_LAYOUT_TOP_BOTTOM,
    KILN_LAYOUT_LEFT_RIGHT,
    KILN_LAYOUT_THREE, ///< One wide view above two.
    KILN_LAYOUT_FOUR,
} kiln_layout;

/// A half-line in the world.
typedef struct {
    kiln_vec3 origin;
    kiln_vec3 direction; ///< Of length 1.
} kiln_ray;

/// Adds a view, drawn over the earlier ones.
KILN_API kiln_view kiln_view_create(const kiln_view_desc *desc);

/// Removes a view.
KILN_API void kiln_view_destroy(kiln_view view);

/// Arranges the canvas as a preset, adding or removing views, and gives them these cameras in reading order.
KILN_API void kiln_view_split(kiln_layout layout, const kiln_object *cameras, uint32_t cameras_count);

/// The canvas's first, second or later view, counted from 1, or none.
KILN_API kiln_view kiln_view_get(uint32_t number);

/// Changes the view's camera.
KILN_API void kiln_view_set_camera(kiln_view view, kiln_object camera);

/// Moves the view, in fractions of the canvas.
KILN_API void kiln_view_set_rect(kiln_view view, kiln_vec2 corner, kiln_vec2 size);

/// Chooses the view layers that it draws, a bit for each.
KILN_API void kiln_view_set_layers(kiln_view view, uint32_t layers);

/// The view's width and height in CSS pixels.
KILN_API kiln_vec2 kiln_view_size(kiln_view view);

/// Where a point of the world is on screen, and its distance in front of the camera: negative if it is behind.
KILN_API kiln_vec3 kiln_view_to_screen(kiln_view view, kiln_vec3 point);

/// The line of sight through a position on screen.
KILN_API kiln_ray kiln_view_to_world(kiln_view view, kiln_vec2 position);
