// What is drawn over the fight: health, ammunition, the sight and warnings.
#pragma once

#include "game.h"

#define INK 0x1b1640
#define PAPER 0xfff8ec
#define GOLD 0xffc233
#define TEAL 0x2fe0d4
#define CRIMSON 0xff4a6e

void hud_start(void);
void hud_draw(float dt);

/// Text with the game's dark edge below it. The colour defaults to paper.
void hud_label(const char *text, kiln_hud_desc desc);
