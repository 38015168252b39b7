#include "kiln/game.h"
#include "platform/platform.h"

#include <stdarg.h>
#include <stdio.h>

void kiln_print(const char *format, ...) {
    char line[1024] = "";
    va_list arguments;
    va_start(arguments, format);
    if (format) (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    platform_log(line);
}
