/// # Lights and sky
/// A light of intensity 1 shows a surface that faces it in the surface's own colour.
#pragma once

#include "types.h"

typedef struct {
    kiln_vec3 direction;   ///< The way the light travels. Default (-1, -2, -2).
    kiln_color color;      ///< Default white.
    float intensity;       ///< Default 1.
    bool shadows;          ///< Needs the feature `shadows`.
    float shadow_distance; ///< How far from the camera shadows reach. Default 40.
    uint32_t shadow_size;  ///< The side of the shadow map in pixels. Default 2048.
} kiln_sun_desc;

typedef struct {
    kiln_vec3 position;   ///< Default the origin.
    kiln_object parent;   ///< Default none.
    kiln_color color;     ///< Default white.
    float intensity;      ///< At the light itself; it fades smoothly to nothing at `range`. Default 1.
    float range;          ///< Default 10.
    bool shadows;         ///< Needs the feature `point_shadows`. One light casts at a time: the newest that asks.
    uint32_t shadow_size; ///< The side of each face of the shadow map in pixels. Default 512.
} kiln_light_desc;

typedef struct {
    kiln_color zenith;  ///< Default a clear blue.
    kiln_color horizon; ///< Default a pale blue.
    kiln_color ground;  ///< Below the horizon. Default the horizon's colour.
    float sun_size;     ///< The radius of the sun's disc in radians. Default 0.03.
    bool hidden;        ///< Shows the clear colour again.
} kiln_sky_desc;

/// Sets the directional light. A game starts with the default one.
KILN_API void kiln_light_sun(const kiln_sun_desc *desc);

/// Sets the light that comes from all round: from the sky above and from the ground below.
KILN_API void kiln_light_ambient(kiln_color sky, kiln_color ground);

/// Makes a point light, which is an object: move it, hide it or destroy it. Needs the feature `point_lights`.
KILN_API kiln_object kiln_light_point(const kiln_light_desc *desc);

/// Changes a point light's colour.
KILN_API void kiln_light_set_color(kiln_object light, kiln_color color);

/// Changes a point light's intensity.
KILN_API void kiln_light_set_intensity(kiln_object light, float intensity);

/// Changes a point light's range.
KILN_API void kiln_light_set_range(kiln_object light, float range);

/// Switches a point light's shadows.
KILN_API void kiln_light_set_shadows(kiln_object light, bool shadows);

/// Draws a sky with the sun in it behind everything. Needs the feature `sky`.
/// @lua kiln.set_sky
KILN_API void kiln_set_sky(const kiln_sky_desc *desc);

/// Fades surfaces to a colour between two distances from the camera; a `far` of 0 clears it. Needs the feature `fog`.
/// @lua kiln.set_fog
KILN_API void kiln_set_fog(float near, float far, kiln_color color);

/// Sets the colour behind everything.
/// @lua kiln.set_clear_color
KILN_API void kiln_set_clear_color(kiln_color color);
