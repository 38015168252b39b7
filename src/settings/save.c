#include "settings/save.h"

#include "core/error.h"
#include "core/memory.h"
#include "input/events.h"
#include "kiln/settings.h"
#include "platform/platform.h"

#include <string.h>

// Each is a key, a zero, a type, the text and a zero: the form in which the page gets and gives them.
static ARRAY(char *) records;
static size_t total_bytes;

static const char *value_of(const char *record) {
    return record + strlen(record) + 1;
}

static size_t size_of(const char *record) {
    return strlen(record) + strlen(value_of(record)) + 1;
}

static char **find(const char *key) {
    array_each(record, &records) {
        if (!strcmp(*record, key)) return record;
    }
    return NULL;
}

static bool check_key(const char *key) {
    return (key && *key && strlen(key) <= SAVE_KEY_BYTES) ||
           fail("a key of the save must have from 1 to %d bytes", SAVE_KEY_BYTES);
}

static void store(const char *record, size_t size) {
    if (!input_from_replay) platform_post("save", record, (uint32_t)size);
}

static void drop(char **record) {
    total_bytes -= size_of(*record);
    memory_free(*record);
    array_remove(&records, (uint32_t)(record - records.items));
}

// NULL if there is no room.
static const char *put(const char *key, char type, const char *text) {
    char **old = find(key);
    size_t key_size = strlen(key) + 1, length = strlen(text), size = key_size + 1 + length;
    if (total_bytes - (old ? size_of(*old) : 0) + size > SAVE_BYTES || (!old && records.count == SAVE_KEYS))
        return NULL;
    // Copied first, as the text may be the old value's.
    char *record = memory_alloc(size + 1);
    memcpy(record, key, key_size);
    record[key_size] = type;
    memcpy(record + key_size + 1, text, length + 1);
    if (old) drop(old);
    total_bytes += size;
    return *array_push(&records) = record;
}

const char *save_get(const char *key, char type) {
    char **record = check_key(key) ? find(key) : NULL;
    return record && *value_of(*record) == type ? value_of(*record) + 1 : NULL;
}

bool save_set(const char *key, char type, const char *text) {
    if (!check_key(key)) return false;
    if (!text) {
        store(key, strlen(key) + 1);
        if (find(key)) drop(find(key));
        return true;
    }
    const char *old = save_get(key, type);
    if (old && !strcmp(old, text)) return true;
    const char *record = put(key, type, text);
    if (!record)
        return fail("no room to save \"%s\": the limits are %d keys and %u bytes in all", key, SAVE_KEYS, SAVE_BYTES);
    store(record, size_of(record));
    return true;
}

static void read_event(const InputEvent *event) {
    const char *record = (const char *)(event + 1);
    if (strlen(record) + 1 < event->size && *value_of(record)) put(record, *value_of(record), value_of(record) + 1);
}

__attribute__((constructor)) static void add_save(void) {
    input_readers[INPUT_SAVE] = read_event;
}

PLATFORM_EXPORT uint32_t save_restore(const void *bytes, uint32_t size) {
    if (size <= SAVE_BYTES) input_queue_data(INPUT_SAVE, bytes, size);
    return size <= SAVE_BYTES;
}

void kiln_save_clear(void) {
    while (records.count) drop(&records.items[records.count - 1]);
    // No key stands for all of them.
    store("", 1);
}

void kiln_save_set_text(const char *key, const char *text) {
    save_set(key, SAVE_TEXT, text);
}

const char *kiln_save_text(const char *key, const char *fallback) {
    const char *text = save_get(key, SAVE_TEXT);
    return text ? text : fallback;
}

// A number is kept as its bits, a letter from "a" to "p" for each four: exact, and with no need for strtod.
#define NUMBER_LETTERS 16

void kiln_save_set_number(const char *key, double number) {
    char text[NUMBER_LETTERS + 1] = {};
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    for (int i = 0; i < NUMBER_LETTERS; i++) text[i] = (char)('a' + (bits >> 4 * i & 15));
    save_set(key, SAVE_NUMBER, text);
}

double kiln_save_number(const char *key, double fallback) {
    const char *text = save_get(key, SAVE_NUMBER);
    if (!text || strlen(text) != NUMBER_LETTERS) return fallback;
    uint64_t bits = 0;
    for (int i = 0; i < NUMBER_LETTERS; i++) bits |= (uint64_t)((text[i] - 'a') & 15) << 4 * i;
    memcpy(&fallback, &bits, sizeof bits);
    return fallback;
}
