/// # Settings and saves
/// Settings start as the project's `settings.ini` has them. Changes take effect at once and, like the save, are kept in
/// the visitor's browser. Where storage is blocked or full, both last until the page closes.
#pragma once

#include "types.h"

typedef enum {
    KILN_SETTING_RENDER_SCALE,   ///< The share of the display's pixels to draw along each side, from 0.1 to 2.
    KILN_SETTING_FRAME_CAP,      ///< Frames per second at most, from 1 to 1000, or 0 for the display's rate.
    KILN_SETTING_BRIGHTNESS,     ///< From 0 to 4; 1 is the picture as it was made.
    KILN_SETTING_VOLUME,         ///< From 0 to 1.
    KILN_SETTING_MUSIC_VOLUME,   ///< From 0 to 1.
    KILN_SETTING_EFFECTS_VOLUME, ///< From 0 to 1.
} kiln_setting;

/// A setting's value.
KILN_API float kiln_settings_get(kiln_setting setting);

/// Changes a setting. A value beyond its range gives the nearer end.
KILN_API void kiln_settings_set(kiln_setting setting, float value);

/// The picture's fixed size in pixels, or zeroes if it follows the display.
KILN_API kiln_vec2 kiln_settings_resolution(void);

/// Draws this many pixels, at most 8192 a side, with bars where the shapes differ. Zeroes follow the display again.
KILN_API void kiln_settings_set_resolution(uint32_t width, uint32_t height);

/// Whether the game fills the screen, or has asked to.
KILN_API bool kiln_settings_fullscreen(void);

/// Enters or leaves fullscreen. Browsers allow entering only soon after a click or key; if not now, at the next one.
KILN_API void kiln_settings_set_fullscreen(bool fullscreen);

/// Forgets the visitor's choices.
KILN_API void kiln_settings_reset(void);

/// Saves text under a key; NULL removes the key. Lua has `kiln.save.set`, for any plain value.
/// @lua none
KILN_API void kiln_save_set_text(const char *key, const char *text);

/// The text saved under a key, which lasts until the save next changes, or the fallback.
/// @lua none
KILN_API const char *kiln_save_text(const char *key, const char *fallback);

/// Saves a number under a key.
/// @lua none
KILN_API void kiln_save_set_number(const char *key, double number);

/// The number saved under a key, or the fallback.
/// @lua none
KILN_API double kiln_save_number(const char *key, double fallback);

/// Removes every key.
KILN_API void kiln_save_clear(void);
