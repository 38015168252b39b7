// Smaller stand-ins for the largest parts of the C library that Lua calls. Together they save 12 kB of a download.
#include "core/trig.h"
#include "script/printf.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#ifdef __wasm__
int vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
    return script_vsnprintf(text, size, format, arguments);
}

double tan(double angle) {
    return sine_turned(angle, 0) / sine_turned(angle, 1);
}

double asin(double sine) {
    return atan2(sine, sqrt((1 - sine) * (1 + sine)));
}

double acos(double cosine) {
    return atan2(sqrt((1 - cosine) * (1 + cosine)), cosine);
}

// With x = k ln 2 + r, it is 2^k (c + r) / (c - r), where c = r coth(r / 2) has a short series.
double exp(double x) {
    if (!(fabs(x) < 1000)) return x < 0 ? 0 : x * INFINITY;
    double k = rint(x * M_LOG2E);
    // ln 2 in two parts, the first short enough to multiply exactly.
    double r = x - k * 0x1.62e42fep-1 - k * 0x1.f473de6af278fp-30, z = r * r;
    double tail = 1.0 / 604800 - z * (1.0 / 23950080 - z * (691 / 653837184000.0));
    double rest = r - z * (1.0 / 6 - z * (1.0 / 360 - z * (1.0 / 15120 - z * tail))); // 2 - (c - r)
    return scalbn(1 + (r + r * rest / (2 - rest)), (int)k);
}

// Only ever given a few fixed words to find, letters to skip and the like.
char *strstr(const char *text, const char *word) {
    for (size_t length = strlen(word); strncmp(text, word, length) != 0; text++)
        if (!*text) return NULL;
    return (char *)text;
}

char *strchr(const char *text, int letter) {
    for (; *text != (char)letter; text++)
        if (!*text) return NULL;
    return (char *)text;
}

char *strcpy(char *to, const char *from) {
    return memcpy(to, from, strlen(from) + 1);
}

char *strncpy(char *to, const char *from, size_t size) {
    for (size_t i = 0; i < size; i++) from += (to[i] = *from) != 0;
    return to;
}

static size_t span(const char *text, const char *letters, int among) {
    size_t length = 0;
    while (text[length] && (strchr(letters, text[length]) != NULL) == among) length++;
    return length;
}

size_t strspn(const char *text, const char *letters) {
    return span(text, letters, 1);
}

size_t strcspn(const char *text, const char *letters) {
    return span(text, letters, 0);
}
#endif
