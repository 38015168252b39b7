/// # The page
/// Messages to and from the page that embeds the game, and packs that are downloaded later.
#pragma once

#include "types.h"

/// JSON text. In Lua it is the value itself: nil, a boolean, a number, a string or a table of these.
typedef const char *kiln_json;

/// Raises `kiln-message` on the element, with `name` and `value` in its `detail`.
/// @lua kiln.send
/// @optional value
KILN_API void kiln_send(const char *name, kiln_json value);

/// Sends a number.
/// @lua none
KILN_API void kiln_send_number(const char *name, double value);

/// Sends a string.
/// @lua none
KILN_API void kiln_send_text(const char *name, const char *value);

/// Called at the start of a step for each `element.send(name, value)` since the last, in order.
/// @lua kiln.on_message
KILN_CALLBACK void kiln_on_message(const char *name, kiln_json value);

/// Inside `kiln_on_message`: the value if it is a number, 1 if it is true, and otherwise 0.
/// @lua none
KILN_API double kiln_message_number(void);

/// Inside `kiln_on_message`: the value, without quotes or escapes, if it is a string, and otherwise "".
/// @lua none
KILN_API const char *kiln_message_text(void);

/// Starts downloading a pack that the manifest defers. Asking again does nothing. A failed download stops the game.
KILN_API void kiln_pack_load(const char *name);

/// Whether the pack's assets can be used. It changes only at the start of a step.
KILN_API bool kiln_pack_ready(const char *name);
