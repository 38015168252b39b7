#include "stage.h"

void kiln_start(void) {
    set_stage(NULL);
}
