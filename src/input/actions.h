// Named actions and axes. Players are numbered from 0 here.
#pragma once

#include "input/controls.h"

#define ACTION_COUNT 128
#define ACTION_NAME_SIZE 32
#define BINDING_CONTROLS 8

enum { SIDE_POSITIVE, SIDE_NEGATIVE };

typedef struct {
    uint8_t controls[2][BINDING_CONTROLS]; // for each side
    bool disabled;
    float injected;
    InputState state;
} Binding;

typedef struct {
    char name[ACTION_NAME_SIZE];
    bool is_axis;
    Binding players[PLAYER_COUNT];
} Action;

// The first of the defaults.
enum { ACTION_LOOK_X, ACTION_LOOK_Y };

extern Action actions[ACTION_COUNT];
extern uint32_t action_count;

// What a name that a game reads stands for: one of the two.
typedef struct {
    Action *action;
    uint8_t control;
} InputTarget;

// Fails if it is neither.
bool input_target(const char *name, InputTarget *target);
// Takes the player's number as the API has it, and fails if there is no such player.
bool input_player(uint32_t *player);

void actions_bind_defaults(void);
// Brings every action up to date with the controls. With `announce`, calls the game about each change.
void actions_update(bool announce);
void actions_begin_step(void);
