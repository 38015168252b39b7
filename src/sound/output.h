// The way to the speakers. Nothing comes back, so no step can depend on the audio clock.
#pragma once

#include "sound/format.h"

void sound_command(SoundCommand command);
// Posts the commands, after any sounds that the page has not had yet.
void sound_flush(void);
void sound_assets_changed(void);
