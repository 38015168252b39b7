// What holds for the whole scene: the sun, the sky, fog, and how the picture is finished.
#pragma once

void environment_start(void);
void environment_submit(void);
