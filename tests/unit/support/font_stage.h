// A font whose pixels can be worked out by hand.
#pragma once

// Adds "fonts/default.ttf" to the stage's next pack. Every character but the space is a square of half an em on the
// baseline, and all advance by half an em. "AV" is kerned by a quarter.
void stage_add_font(void);
