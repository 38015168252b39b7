/// # Picture
/// How the scene is finished for the screen. These hold for every view.
#pragma once

#include "types.h"

typedef struct {
    float strength;  ///< How much glow is added. Default 0.6; zero switches bloom off.
    float threshold; ///< The linear brightness above which a pixel glows. Default 1.
} kiln_bloom_desc;

typedef struct {
    float color;  ///< How strongly changes of colour are outlined. Default 0.
    float depth;  ///< How strongly steps in depth are outlined. Default 0.
    float normal; ///< How strongly creases are outlined. Default 0.
    float width;  ///< In CSS pixels. Default 1.
} kiln_contours_desc;

/// Switches multisampling, which starts on.
KILN_API void kiln_picture_set_antialiasing(bool on);

/// Switches the roll-off of very bright colours, which starts on in a game with the feature `hdr`.
KILN_API void kiln_picture_set_tone_mapping(bool on);

/// Multiplies all light before tone mapping. This is the game's own; the visitor's brightness setting multiplies it.
KILN_API void kiln_picture_set_exposure(float exposure);

/// Makes bright pixels, and materials with `glow`, bleed light. Needs the feature `bloom`.
KILN_API void kiln_picture_set_bloom(const kiln_bloom_desc *desc);

/// Draws black outlines where a Sobel filter finds edges. Needs the feature `contours`.
KILN_API void kiln_picture_set_contours(const kiln_contours_desc *desc);

/// Rounds the HSV value of lit surfaces to this many levels; 0 switches it off. Needs the feature `cel`.
KILN_API void kiln_picture_set_cel_levels(uint32_t levels);

/// Switches all normal maps, which start on.
KILN_API void kiln_picture_set_normal_maps(bool on);

/// Draws the edges of triangles in place of their faces. Needs the feature `wireframe`.
KILN_API void kiln_picture_set_wireframe(bool on);

/// Adds a material of a `post` effect to the end of the chain, before bloom and tone mapping. Needs the feature `post`.
KILN_API void kiln_picture_add_pass(kiln_material material);

/// Takes a pass out of the chain.
KILN_API void kiln_picture_remove_pass(kiln_material material);
