// What the game wants of the page's input: which keys to keep from the browser, the pointer lock, on-screen controls.
#pragma once

#include "input/actions.h"

#define TOUCH_BUTTON_COUNT 8
#define TOUCH_LABEL_SIZE 24

// web/element/input reads these bytes.
typedef struct {
    bool pointer_lock, wheel, typing;
    bool sticks[2];
    bool wanted[CONTROL_COUNT];                        // bound, or read by name
    char labels[TOUCH_BUTTON_COUNT][TOUCH_LABEL_SIZE]; // empty where there is no button
} InputWishes;

extern InputWishes input_wishes;
extern bool input_wishes_changed;
extern InputTarget touch_buttons[TOUCH_BUTTON_COUNT];

// Brings `wanted` up to date. Returns whether the page should hear of the wishes again.
bool input_wishes_refresh(void);

void input_wish(bool *wish, bool value);
// The game has read this control.
void input_note_read(uint8_t control);
