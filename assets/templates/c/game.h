// The rules. Tests look at them too.
#pragma once

#include <kiln.h>

#define GEM_COUNT 8

typedef struct {
    kiln_object ball;
    kiln_object gems[GEM_COUNT];
    int gems_left;
    float seconds;
} Game;

extern Game game;

void game_restart(void);
void game_update(float dt);
