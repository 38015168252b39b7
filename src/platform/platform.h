// What the engine asks of the page. Unit tests link a fake.
#pragma once

#include <stdint.h>

// One line for the console.
void platform_log(const char *text);

// A clock for measuring the engine. Nothing in a step may depend on it.
double platform_milliseconds(void);

// Enables a WebGL extension; false if the browser lacks it.
bool platform_gl_extension(const char *name);

// Fills level 0 of the bound, already allocated RGBA8 or SRGB8_ALPHA8 TEXTURE_2D with a PNG or JPEG asset: its bytes
// as stored, top row first, not premultiplied. The host decodes every such asset before it tells the engine of a mount.
void platform_upload_image(uint32_t asset);

// Copies bytes to the page's plugin that receives `channel` (web/element/plugin.ts). All that one step or frame posts
// travels together, in order.
void platform_post(const char *channel, const void *bytes, uint32_t size);

// Marks a `uint32_t name(const void *bytes, uint32_t size)` that a plugin may call. It does not cause its file to be
// linked.
#define PLATFORM_EXPORT __attribute__((used))

// Caps the frame rate and sets the canvas's resolution: `scale` times the element's, or a fixed width and height that
// are letterboxed. Zero means no cap, a scale of 1, and not fixed. It takes effect before the next draw.
void platform_set_display(float max_rate, float scale, uint32_t width, uint32_t height);

// Has a deferred pack fetched and mounted, between two steps, and then calls `page_pack_mounted`. If `wait`, no
// display frame advances the game until then.
void platform_fetch_pack(const char *file, bool wait);
