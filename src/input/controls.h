// Keys, buttons and stick directions: their names, and how far each is pressed on each source.
#pragma once

#include "input/events.h"

#define PLAYER_COUNT 4

// Numbers follow `control_names` and are stored in replays: add keys at its end only. 0 is none.
enum {
    CONTROL_PAD_FIRST = 1, // the 17 buttons of the standard gamepad, in its order
    CONTROL_LEFT_STICK = 18,
    CONTROL_RIGHT_STICK = 22,
    CONTROL_MOUSE_LEFT = 26,
    CONTROL_KEY_FIRST = 31,
    CONTROL_COUNT = 138,
};

// Each name is followed by a space.
extern const char control_names[];

// Letter case makes no difference. 0 if there is no such control.
uint8_t control_find(const char *name, size_t length);
// Copies the name, of fewer than CONTROL_NAME_SIZE bytes, and returns where its terminator is.
char *control_name(uint8_t control, char *out);
#define CONTROL_NAME_SIZE 20

// Half way counts as down.
typedef struct {
    float value;
    float tapped; // the strongest value reached since it went down in this step
    bool pressed, released;
} InputState;

bool input_state_held(const InputState *state);
// Returns whether that took it down or up.
bool input_state_set(InputState *state, float value);
// Its value for this step, in which a tap still counts.
float input_state_value(const InputState *state);

extern InputState control_states[SOURCE_COUNT][CONTROL_COUNT];
// The source of each player's gamepad, or 0.
extern uint8_t player_gamepads[PLAYER_COUNT];

// A control as a player (from 0) has it. All share the keyboard and mouse; the touch screen is the first player's.
InputState control_state(uint8_t control, uint32_t player);
