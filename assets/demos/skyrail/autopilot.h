// The demo's pilot. It sees what a player sees, and can only press the keys and buttons that a player can.
#pragma once

#include "game.h"

void autopilot_engage(bool on);
bool autopilot_engaged(void);
void autopilot_update(void);
