// What the engine asks of the page. Unit tests link a fake.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// One line for the console.
void platform_log(const char *text);

// Enables a WebGL extension; false if the browser lacks it.
bool platform_gl_extension(const char *name);

// Fills level 0 of the bound, already allocated RGBA8 or SRGB8_ALPHA8 TEXTURE_2D with a PNG or JPEG asset: its bytes
// as stored, top row first, not premultiplied. The host decodes every such asset before it tells the engine of a mount.
void platform_upload_image(uint32_t asset);
