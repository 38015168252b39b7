#include "script/printf.h"

#include "core/array.h"

#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#define MOST_PRECISION 99
#define MOST_DIGITS 792 // of a double written out exactly, in whole limbs
#define LIMB 1000000000
#define LIMB_DIGITS 9

// In the order of FLAGS.
enum { LEFT = 1, PLUS = 2, SPACE = 4, ALTERNATE = 8, ZEROS = 16 };
static const char FLAGS[] = "-+ #0";

typedef struct {
    char *text;
    size_t size, length; // the length counts what did not fit, too
} Writer;

typedef struct {
    int flags, width, precision; // a negative precision is none
    char letter;
} Conversion;

// The number is 0.DIGITS times ten to the power `point`. The last digit is not 0.
typedef struct {
    char digits[MOST_DIGITS];
    int count, point;
} Decimal;

static void put(Writer *out, char letter, int times) {
    for (; times > 0; times--)
        if (++out->length < out->size) out->text[out->length - 1] = letter;
}

static void put_digits(Writer *out, uint64_t number, uint32_t base, int least) {
    char digits[24];
    int count = 0;
    for (; number; number /= base) digits[count++] = "0123456789abcdef"[number % base];
    put(out, '0', least - count);
    while (count) put(out, digits[--count], 1);
}

static void put_exponent(Writer *out, char letter, int exponent, int least) {
    put(out, letter, 1);
    put(out, exponent < 0 ? '-' : '+', 1);
    put_digits(out, (uint64_t)MAX(exponent, -exponent), 10, least);
}

// Every digit of it. Halving is multiplying by five and moving the point, so all is done in whole numbers.
static void decimal_of(double number, Decimal *decimal) {
    int twos, used = 0;
    uint32_t limbs[MOST_DIGITS / LIMB_DIGITS];
    uint64_t carry = (uint64_t)(frexp(number, &twos) * 0x1p53);
    for (twos -= 53; twos < 0 && !(carry & 1); twos++) carry /= 2;
    for (int left = MAX(twos, -twos);;) {
        for (; carry; carry /= LIMB) limbs[used++] = carry % LIMB;
        if (!left) break;
        uint64_t factor = 1;
        for (; left && factor < LIMB; left--) factor *= twos < 0 ? 5 : 2;
        for (int i = 0; i < used; i++, carry /= LIMB) limbs[i] = (carry += limbs[i] * factor) % LIMB;
    }
    Writer out = {decimal->digits, sizeof decimal->digits, 0};
    while (used--) put_digits(&out, limbs[used], 10, out.length ? LIMB_DIGITS : 1);
    decimal->count = (int)out.length;
    decimal->point = decimal->count ? decimal->count + MIN(twos, 0) : 1;
    while (decimal->count && decimal->digits[decimal->count - 1] == '0') decimal->count--;
}

// To so many digits, ties going to the even one.
static void decimal_round(Decimal *decimal, int kept) {
    char *digits = decimal->digits;
    if (kept >= decimal->count) return;
    bool is_odd = kept > 0 && digits[kept - 1] & 1;
    bool up = kept >= 0 && (digits[kept] > '5' || (digits[kept] == '5' && (is_odd || kept + 1 < decimal->count)));
    while (kept > 0 && digits[kept - 1] == (up ? '9' : '0')) kept--;
    if (up && !kept) {
        digits[kept++] = '0';
        decimal->point++;
    }
    if (up) digits[kept - 1]++;
    decimal->count = MAX(kept, 0);
}

static void put_decimal(Writer *out, double number, char style, int precision, bool alternate) {
    Decimal decimal;
    decimal_of(number, &decimal);
    precision = precision < 0 ? 6 : precision;
    if (style == 'g') precision = MAX(precision - 1, 0);
    decimal_round(&decimal, precision + (style == 'f' ? decimal.point : 1));
    int exponent = decimal.point - 1;
    bool scientific = style == 'e' || (style == 'g' && (exponent < -4 || exponent > precision));
    int point = scientific ? 1 : decimal.point;
    if (style == 'g') precision = MAX((alternate ? precision + 1 : decimal.count) - point, 0);
    for (int i = MIN(point - 1, 0); i < point + precision; i++) {
        put(out, (char)(i >= 0 && i < decimal.count ? decimal.digits[i] : '0'), 1);
        put(out, '.', i + 1 == point && (precision || alternate));
    }
    if (scientific) put_exponent(out, 'e', exponent, 2);
}

static void put_hexadecimal(Writer *out, double number, int precision, bool alternate) {
    int exponent, places = precision < 0 || precision > 13 ? 13 : precision;
    uint64_t whole = (uint64_t)rint(frexp(number, &exponent) * (double)(2ull << 4 * places));
    for (; precision < 0 && places && whole % 16 == 0; places--) whole /= 16;
    put_digits(out, whole >> 4 * places, 16, 1);
    put(out, '.', places || alternate);
    put_digits(out, whole & ((1ull << 4 * places) - 1), 16, places);
    put(out, '0', precision - places);
    put_exponent(out, 'p', whole ? exponent - 1 : 0, 1);
}

static void put_text(Writer *out, const char *text) {
    while (*text) put(out, *text++, 1);
}

static void put_sign(Writer *out, bool is_negative, int flags) {
    put_text(out, is_negative ? "-" : flags & PLUS ? "+" : flags & SPACE ? " " : "");
}

// These two return the length of the sign and prefix, which come before any zeros that pad.
static size_t put_float(Writer *out, double number, Conversion *how) {
    char style = (char)tolower(how->letter);
    int precision = MIN(how->precision, MOST_PRECISION);
    put_sign(out, signbit(number), how->flags);
    if (!isfinite(number)) {
        how->flags &= ~ZEROS;
        put_text(out, isnan(number) ? "nan" : "inf");
        return 0;
    }
    if (style == 'a') put_text(out, "0x");
    size_t prefix = out->length;
    if (style == 'a')
        put_hexadecimal(out, fabs(number), precision, how->flags & ALTERNATE);
    else
        put_decimal(out, fabs(number), style, precision, how->flags & ALTERNATE);
    return prefix;
}

static size_t put_integer(Writer *out, uint64_t number, Conversion *how) {
    bool is_signed = how->letter == 'd' || how->letter == 'i', is_negative = is_signed && number >> 63;
    uint32_t base = how->letter == 'o' ? 8 : is_signed || how->letter == 'u' ? 10 : 16;
    int least = how->precision < 0 ? 1 : MIN(how->precision, MOST_PRECISION);
    if (how->precision >= 0) how->flags &= ~ZEROS;
    if (is_signed) put_sign(out, is_negative, how->flags);
    if (base == 16 && number && (how->flags & ALTERNATE || how->letter == 'p')) put_text(out, "0x");
    size_t prefix = out->length;
    if (base == 8 && how->flags & ALTERNATE) {
        put(out, '0', 1);
        least--;
    }
    put_digits(out, is_negative ? -number : number, base, least);
    return prefix;
}

static int read_count(const char **format, va_list *arguments) {
    int count = 0;
    for (; isdigit(**format); ++*format) count = count * 10 + **format - '0';
    if (**format != '*') return count;
    ++*format;
    return va_arg(*arguments, int);
}

// Returns the rest of the format.
static const char *convert(Writer *out, const char *format, va_list *arguments) {
    Conversion how = {.precision = -1};
    for (const char *flag; *format && (flag = strchr(FLAGS, *format)); format++) how.flags |= 1 << (flag - FLAGS);
    how.width = read_count(&format, arguments);
    if (*format == '.') {
        format++;
        how.precision = read_count(&format, arguments);
    }
    size_t bytes = sizeof(int), prefix = 0;
    for (; *format == 'l' || *format == 'z'; format++) bytes = format[-1] == 'l' ? sizeof(long long) : sizeof(long);
    how.letter = *format;

    char room[MOST_DIGITS];
    const char *text = room;
    Writer body = {room, sizeof room, 0};
    if (how.letter == 's') {
        text = va_arg(*arguments, const char *);
        text = text ? text : "(null)";
        while (body.length < (size_t)how.precision && text[body.length]) body.length++;
    } else if (how.letter == 'c' || how.letter == '%') {
        put(&body, (char)(how.letter == 'c' ? va_arg(*arguments, int) : '%'), 1);
    } else if (!how.letter) {
        return format;
    } else if (strchr("aefg", tolower(how.letter))) {
        prefix = put_float(&body, va_arg(*arguments, double), &how);
    } else {
        bool is_long = (how.letter == 'p' ? sizeof(void *) : bytes) == 8;
        uint64_t number = is_long ? va_arg(*arguments, uint64_t) : va_arg(*arguments, uint32_t);
        if (!is_long && strchr("di", how.letter)) number = (uint64_t)(int32_t)number;
        prefix = put_integer(&body, number, &how);
    }

    int padding = how.width - (int)body.length, side = how.flags & LEFT ? LEFT : how.flags & ZEROS;
    put(out, ' ', side ? 0 : padding);
    for (size_t i = 0; i < body.length; i++) {
        if (side == ZEROS && i == prefix) put(out, '0', padding);
        put(out, (char)(isupper(how.letter) ? toupper(text[i]) : text[i]), 1);
    }
    put(out, ' ', side == LEFT ? padding : 0);
    return format + 1;
}

int script_vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
    Writer out = {text, size, 0};
    va_list rest;
    va_copy(rest, arguments);
    while (*format) {
        if (*format == '%')
            format = convert(&out, format + 1, &rest);
        else
            put(&out, *format++, 1);
    }
    va_end(rest);
    if (size) text[MIN(out.length, size - 1)] = 0;
    return (int)out.length;
}
