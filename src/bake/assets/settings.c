#include "bake/assets/settings.h"

#include "settings/format.h"

#include <ctype.h>
#include <ini.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// inih would take the rest of a longer line for a new one.
#define LONGEST_LINE 1000

// The resolution is both the width and the height.
static const char *const keys[SETTING_COUNT] = {
    [KILN_SETTING_RENDER_SCALE] = "render_scale",
    [KILN_SETTING_FRAME_CAP] = "frame_cap",
    [KILN_SETTING_BRIGHTNESS] = "brightness",
    [KILN_SETTING_VOLUME] = "volume",
    [KILN_SETTING_MUSIC_VOLUME] = "music_volume",
    [KILN_SETTING_EFFECTS_VOLUME] = "effects_volume",
    [SETTING_WIDTH] = "resolution",
    [SETTING_FULLSCREEN] = "fullscreen",
};
#define KEY_LIST "resolution render_scale fullscreen frame_cap brightness volume music_volume effects_volume"

typedef struct {
    Job *job;
    float values[SETTING_COUNT];
    int lines[SETTING_COUNT]; // where each was given
} Reading;

static bool is_any_of(const char *text, const char *const *words) {
    while (*words && strcasecmp(text, *words) != 0) words++;
    return *words;
}

static bool is_off(const char *text) {
    return is_any_of(text, (const char *[]){"false", "off", "no", "0", "none", "auto", NULL});
}

// Without a # comment, the spaces before it, or quotes.
static char *bare_value(Job *job, const char *text) {
    char *value = job_format(job, "%.*s", (int)strcspn(text, "#;"), text), *end = value + strlen(value);
    while (end > value && isspace((unsigned char)end[-1])) *--end = 0;
    if (end - value < 2 || *value != end[-1] || (*value != '"' && *value != '\'')) return value;
    end[-1] = 0;
    return value + 1;
}

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t");
}

static bool read_resolution(const char *text, float *size) {
    if (is_off(text)) return true;
    char *end;
    long width = strtol(text, &end, 10);
    const char *sign = skip_spaces(end);
    size_t sign_length = !strncmp(sign, "\u00d7", 2) ? 2 : *sign && strchr("xX*", *sign);
    long height = strtol(sign + sign_length, &end, 10);
    size[0] = (float)width;
    size[1] = (float)height;
    return sign_length && !*end && MIN(width, height) >= 1 &&
           MAX(size[0], size[1]) <= setting_ranges[SETTING_WIDTH].high;
}

// A frame cap has no fraction to speak of, so there a comma would be a thousands' mark; elsewhere it is a decimal one.
static bool read_number(uint32_t setting, char *text, float *value) {
    bool is_cap = setting == KILN_SETTING_FRAME_CAP;
    if (is_cap && is_off(text)) return true;
    char *comma = is_cap ? NULL : strchr(text, ','), *end;
    if (comma) *comma = '.';
    *value = strtof(text, &end);
    const char *unit = skip_spaces(end);
    bool has_unit = is_any_of(unit, is_cap ? (const char *[]){"fps", "hz", NULL} : (const char *[]){"%", NULL});
    if (has_unit && !is_cap) *value /= 100;
    return end > text && (has_unit || !*unit) && *value >= (is_cap && *value > 0 ? 1 : setting_ranges[setting].low) &&
           *value <= setting_ranges[setting].high;
}

static bool read_setting(Reading *reading, uint32_t setting, const char *text, int line) {
    char *bare = bare_value(reading->job, text);
    float *value = &reading->values[setting];
    const char *wanted;
    if (setting == SETTING_WIDTH) {
        if (read_resolution(bare, value)) return true;
        wanted = "auto, or like 1280x720 with sides up to 8192";
    } else if (setting == SETTING_FULLSCREEN) {
        *value = is_any_of(bare, (const char *[]){"true", "on", "yes", "1", NULL});
        if (*value > 0 || is_off(bare)) return true;
        wanted = "true or false";
    } else {
        if (read_number(setting, bare, value)) return true;
        wanted = setting == KILN_SETTING_FRAME_CAP
                     ? "off, or a number from 1 to 1000"
                     : job_format(reading->job, "a number from %g to %g, or a percentage", setting_ranges[setting].low,
                                  setting_ranges[setting].high);
    }
    return fail("line %d: %s must be %s, not \"%s\"", line, keys[setting], wanted, text);
}

// Sections only arrange the file for its reader.
static int take_line(void *user, const char *, const char *name, const char *text, int line) {
    Reading *reading = user;
    char *key = job_format(reading->job, "%s", name);
    for (char *letter = key; *letter; letter++)
        *letter = *letter == ' ' || *letter == '-' ? '_' : (char)tolower((unsigned char)*letter);
    uint32_t setting = 0;
    while (setting < SETTING_COUNT && !(keys[setting] && !strcmp(keys[setting], key))) setting++;
    if (setting == SETTING_COUNT) {
        const char *hint = did_you_mean(reading->job, key, KEY_LIST);
        return fail("line %d: unknown key \"%s\"%s", line, name, *hint ? hint : "; the keys are: " KEY_LIST);
    }
    if (reading->lines[setting])
        return fail("line %d: %s was already given on line %d", line, keys[setting], reading->lines[setting]);
    reading->lines[setting] = line;
    return read_setting(reading, setting, text, line);
}

static bool check_line_lengths(const char *text) {
    for (int line = 1; *text; line++) {
        size_t length = strcspn(text, "\n");
        if (length > LONGEST_LINE) return fail("line %d: longer than %d bytes", line, LONGEST_LINE);
        text += length + (text[length] != 0);
    }
    return true;
}

static bool build(Job *job) {
    File file;
    Reading reading = {.job = job};
    for (uint32_t setting = 0; setting < SETTING_COUNT; setting++)
        reading.values[setting] = setting_ranges[setting].initial;
    if (!job_read_text(job, job->path, &file) || !check_line_lengths((const char *)file.data)) return false;
    // Text pasted from a web page has no-break spaces.
    char *text = job_format(job, "%s", (const char *)file.data);
    for (char *space = text; (space = strstr(space, "\u00a0"));) space[0] = space[1] = ' ';
    int bad_line = ini_parse_string(text, take_line, &reading);
    if (bad_line) return fail("line %d: expected \"key = value\" or \"[section]\"", bad_line);
    job_emit(job, ASSET_SETTINGS, SETTINGS_ASSET, reading.values, sizeof reading.values);
    job_need_feature(job, "settings");
    return true;
}

static bool describe(Json *json, const Asset *asset, const InspectOptions *) {
    const float *values = (const float *)asset->data;
    if (asset->size < SETTING_COUNT * sizeof *values) return fail("%s is damaged", asset->name);
    for (uint32_t setting = 0; setting < SETTING_WIDTH; setting++) json_number(json, keys[setting], values[setting]);
    json_floats(json, keys[SETTING_WIDTH], &values[SETTING_WIDTH], 2);
    json_bool(json, keys[SETTING_FULLSCREEN], values[SETTING_FULLSCREEN] > 0);
    return true;
}

const Builder settings_builder = {
    .kind = ASSET_SETTINGS, .endings = "settings.ini", .build = build, .describe = describe, .always = SETTINGS_ASSET};
