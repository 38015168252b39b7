// The title, pause and ending screens.
#pragma once

void screens_draw(void);
