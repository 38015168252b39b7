#include "input/controls.h"

#include <math.h>
#include <string.h>
#include <strings.h>

const char control_names[] =
    "None PadA PadB PadX PadY PadLeftBumper PadRightBumper PadLeftTrigger PadRightTrigger PadBack PadStart "
    "PadLeftStick PadRightStick PadUp PadDown PadLeft PadRight PadHome "
    "LeftStickLeft LeftStickRight LeftStickUp LeftStickDown RightStickLeft RightStickRight RightStickUp RightStickDown "
    "MouseLeft MouseRight MouseMiddle MouseBack MouseForward "
    "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV "
    "KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 "
    "ArrowLeft ArrowRight ArrowUp ArrowDown ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft "
    "MetaRight Space Enter Tab Backspace Escape CapsLock Insert Delete Home End PageUp PageDown Pause ContextMenu "
    "Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash IntlBackslash IntlRo "
    "IntlYen F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 "
    "Numpad8 Numpad9 NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter NumpadEqual "
    "NumpadComma NumLock ";

InputState control_states[SOURCE_COUNT][CONTROL_COUNT];
uint8_t player_gamepads[PLAYER_COUNT] = {1, 2, 3, 4};

uint8_t control_find(const char *name, size_t length) {
    const char *next = control_names;
    for (uint8_t control = 0; *next; control++) {
        const char *start = next;
        while (*next++ != ' ') continue;
        if ((size_t)(next - start) == length + 1 && !strncasecmp(start, name, length)) return control;
    }
    return 0;
}

char *control_name(uint8_t control, char *out) {
    const char *name = control_names;
    while (control) control -= *name++ == ' ';
    while (*name != ' ') *out++ = *name++;
    *out = 0;
    return out;
}

bool input_state_held(const InputState *state) {
    return fabsf(state->value) >= 0.5f;
}

bool input_state_set(InputState *state, float value) {
    bool was_held = input_state_held(state);
    state->value = value > 1 ? 1 : value < -1 ? -1 : value;
    bool held = input_state_held(state);
    state->pressed |= held && !was_held;
    state->released |= was_held && !held;
    if (state->pressed && fabsf(state->value) > fabsf(state->tapped)) state->tapped = state->value;
    return held != was_held;
}

float input_state_value(const InputState *state) {
    return state->pressed && !input_state_held(state) ? state->tapped : state->value;
}

InputState control_state(uint8_t control, uint32_t player) {
    InputState state =
        control_states[player_gamepads[player] && control < CONTROL_MOUSE_LEFT ? player_gamepads[player]
                                                                               : SOURCE_KEYBOARD][control];
    if (player == 0) {
        const InputState *touch = &control_states[SOURCE_TOUCH][control];
        state = (InputState){MAX(state.value, touch->value), MAX(state.tapped, touch->tapped),
                             state.pressed || touch->pressed, state.released || touch->released};
    }
    return state;
}
