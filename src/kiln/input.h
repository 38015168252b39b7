/// # Input
/// A game reads named actions and axes, which are bound to controls. Wherever a name is read, a control's own name
/// works too: a `KeyboardEvent.code` such as `KeyW`, or one such as `MouseLeft`, `PadA` or `LeftStickUp`.
/// Players count from 1 to 4.
#pragma once

#include "types.h"

typedef enum {
    KILN_DEVICE_KEYBOARD, ///< With the mouse.
    KILN_DEVICE_GAMEPAD,
    KILN_DEVICE_TOUCH,
} kiln_device;

/// A finger on the canvas.
typedef struct {
    uint32_t finger;    ///< From 1 to 10, and the same for as long as it stays down.
    kiln_vec2 position; ///< In CSS pixels from the top left.
    bool began;         ///< It came down in this step.
    bool ended;         ///< It lifted in this step.
} kiln_touch;

/// Makes an action, or replaces its controls for one player. Spaces separate the controls: `"Space PadA"`.
/// @optional player
KILN_API void kiln_input_bind(const char *action, const char *controls, uint32_t player);

/// Makes an axis from -1 to 1, or replaces its controls for one player.
/// @optional player
KILN_API void kiln_input_bind_axis(const char *axis, const char *negative, const char *positive, uint32_t player);

/// The controls of an action, or of an axis's positive or negative side, as `bind` takes them.
/// @optional negative player
KILN_API const char *kiln_input_bindings(const char *name, bool negative, uint32_t player);

/// Switches an action or axis for one player. While it is off it reads as released.
/// @optional player
KILN_API void kiln_input_set_enabled(const char *name, bool enabled, uint32_t player);

/// Whether it is held. A tap between two steps counts for one step.
/// @optional player
KILN_API bool kiln_input_down(const char *name, uint32_t player);

/// Whether it went down since the last step.
/// @optional player
KILN_API bool kiln_input_pressed(const char *name, uint32_t player);

/// Whether it came up since the last step.
/// @optional player
KILN_API bool kiln_input_released(const char *name, uint32_t player);

/// An axis from -1 to 1, or how far an action or control is pressed, from 0 to 1.
/// @optional player
KILN_API float kiln_input_axis(const char *name, uint32_t player);

/// The radians that the player turned right and down in this step, by mouse, right stick or a dragged finger.
/// @optional player
KILN_API kiln_vec2 kiln_input_look(uint32_t player);

/// Multiplies the speed of looking across and up and down. A negative number inverts it.
/// @optional player
KILN_API void kiln_input_set_look_speed(kiln_vec2 speed, uint32_t player);

/// Asks for the pointer to be locked, or lets it go. Where locking is refused, dragging looks.
KILN_API void kiln_input_lock_pointer(bool lock);

/// Where the mouse or the first finger is, in CSS pixels from the canvas's top left.
KILN_API kiln_vec2 kiln_input_pointer(void);

/// The notches that the wheel turned in this step, positive downwards. Once a game asks, the page no longer scrolls.
KILN_API float kiln_input_wheel(void);

/// The fingers on the canvas, less those on on-screen controls.
KILN_API uint32_t kiln_input_touches(kiln_touch *out_touches, uint32_t capacity);

/// What was typed in this step, in the player's own layout, with key repeats. Backspace is "\b" and Enter is "\n".
KILN_API const char *kiln_input_text(void);

/// While this is on, the keyboard only types: no action hears it, and touch devices offer their keyboard.
KILN_API void kiln_input_set_typing(bool typing);

/// What was used last, for showing the right prompts.
KILN_API kiln_device kiln_input_device(void);

/// A number for each connected gamepad, from 1 to 4.
KILN_API uint32_t kiln_input_gamepads(uint32_t *out_gamepads, uint32_t capacity);

/// Gives a player a gamepad, or none for 0. At first each player has the gamepad of the same number.
/// @optional player
KILN_API void kiln_input_use_gamepad(uint32_t gamepad, uint32_t player);

/// Shows a button on touch devices that presses an action or control of player 1. With no label it goes away.
/// @optional label
KILN_API void kiln_input_touch_button(const char *name, const char *label);

/// Chooses the on-screen sticks of touch devices. Until then, the left one appears when the game reads that stick.
KILN_API void kiln_input_touch_sticks(bool left, bool right);

/// Holds an action, axis or control at a value from the next step on, as a player would: for tests and bots.
/// @optional player
KILN_API void kiln_input_inject(const char *name, float value, uint32_t player);

/// Presses and releases an action or control before the next step.
/// @optional player
KILN_API void kiln_input_inject_tap(const char *name, uint32_t player);

/// Turns the player right and down by these radians in the next step.
/// @optional player
KILN_API void kiln_input_inject_look(kiln_vec2 angles, uint32_t player);

/// Moves the pointer in the next step.
KILN_API void kiln_input_inject_pointer(kiln_vec2 position);

/// Types text in the next step.
KILN_API void kiln_input_inject_text(const char *text);

/// Called before `update` each time an action goes down or comes up.
KILN_CALLBACK void kiln_on_action(const char *action, bool down, uint32_t player);

/// Called before `update` each time an axis changes.
KILN_CALLBACK void kiln_on_axis(const char *axis, float value, uint32_t player);

/// Called before `update` each time any key, button or stick direction goes down or comes up, bound or not.
KILN_CALLBACK void kiln_on_control(const char *control, bool down);
