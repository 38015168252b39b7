#include "core/format.h"

#include <math.h>
#include <stdint.h>

typedef struct {
    char *at, *last;
} Writer;

static void put(Writer *out, char letter) {
    if (out->at < out->last) *out->at++ = letter;
}

static void put_text(Writer *out, const char *text, uint32_t most) {
    while (most-- && *text) put(out, *text++);
}

static void put_digits(Writer *out, uint32_t number) {
    if (number > 9) put_digits(out, number / 10);
    put(out, (char)('0' + number % 10));
}

// Six significant digits, of a finite number that is not negative.
static void put_general(Writer *out, double number) {
    int exponent = number == 0 ? 0 : 5;
    for (; number >= 999999.5; exponent++) number /= 10;
    for (; number != 0 && number < 99999.95; exponent--) number *= 10;
    uint32_t digits = (uint32_t)rint(number);
    int scientific = exponent < -4 || exponent > 5, place = scientific ? 0 : exponent;
    if (place < 0) put_text(out, "0.000", (uint32_t)(1 - place));
    for (; digits || place >= 0; digits = digits % 100000 * 10) {
        put_digits(out, digits / 100000);
        if (place-- == 0 && digits % 100000) put(out, '.');
    }
    if (!scientific) return;
    put_text(out, exponent < 0 ? "e-0" : "e+0", exponent > -10 && exponent < 10 ? 3 : 2);
    put_digits(out, (uint32_t)(exponent < 0 ? -exponent : exponent));
}

void format_briefly(char *text, size_t size, const char *format, va_list arguments) {
    Writer out = {text, text + size - 1};
    for (; *format; format++) {
        if (*format != '%') {
            put(&out, *format);
        } else if (*++format == 's') {
            put_text(&out, va_arg(arguments, const char *), UINT32_MAX);
        } else if (format[0] == '.' && format[1] == '*' && format[2] == 's') {
            uint32_t most = (uint32_t)va_arg(arguments, int);
            put_text(&out, va_arg(arguments, const char *), most);
            format += 2;
        } else if (*format == 'u' || *format == 'd') {
            uint32_t number = va_arg(arguments, uint32_t);
            if (*format == 'd' && number > INT32_MAX) {
                put(&out, '-');
                number = -number;
            }
            put_digits(&out, number);
        } else if (*format == 'g') {
            double number = va_arg(arguments, double);
            if (signbit(number)) put(&out, '-');
            if (isfinite(number))
                put_general(&out, fabs(number));
            else
                put_text(&out, isnan(number) ? "nan" : "inf", 3);
        } else {
            put_text(&out, format - 1, UINT32_MAX);
            break;
        }
    }
    *out.at = 0;
}
