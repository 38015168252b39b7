#include "core/trig.h"

#ifdef __wasm__
double sin(double angle) {
    return sine_turned(angle, 0);
}

double cos(double angle) {
    return sine_turned(angle, 1);
}

// Without `no_builtin` the compiler could turn these into calls to themselves.
__attribute__((no_builtin)) float sinf(float angle) {
    return (float)sin(angle);
}

__attribute__((no_builtin)) float cosf(float angle) {
    return (float)cos(angle);
}
#endif
