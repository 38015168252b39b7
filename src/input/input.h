// Input as the rest of the engine sees it. Players count from 1, with 0 meaning 1. The HUD and cameras may also call
// kiln/input.h, and walk `input_step_events`.
#pragma once

#include "input/controls.h"
#include "kiln/types.h"

void input_init(void);

// Radians right and down in this step: mouse, right stick and touch.
kiln_vec2 input_look(uint32_t player);
// The part of that which came from the mouse.
kiln_vec2 input_mouse_look(uint32_t player);
// The same for mouse movement that no step has taken yet.
kiln_vec2 input_pending_look(uint32_t player);

float input_axis(uint32_t player, const char *name);
void input_want_pointer_lock(bool lock);

// Sees each event of a step, replayed ones too, and may keep it from the game by returning true.
extern bool (*input_claim)(const InputEvent *event);
// Whether the game has asked about this control, or about an action bound to it, in this step or the last.
bool input_was_read(uint8_t control);
// For the rest of this step, neither the control nor an action bound to it counts as pressed.
void input_take_press(uint8_t control);

// The mouse or the first finger, in CSS pixels, and its main button.
kiln_vec2 input_pointer(void);
InputState input_pointer_button(void);

// For the page: queues one InputEvent.
uint32_t input_from_page(const void *bytes, uint32_t size);

// Lets go of what an on-screen button holds, without telling the game.
void input_release_button(uint16_t button);
