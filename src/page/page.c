#include "page/page.h"

#include "core/array.h"
#include "core/error.h"
#include "kiln/page.h"
#include "pack/pack.h"
#include "platform/platform.h"
#include "world/system.h"

#include <string.h>

// Stored in replays. A record is this kind, a double, and three zero-terminated strings: name, JSON and text.
enum { RECORD_MESSAGE, RECORD_PACK };
#define RECORD_HEAD (1 + sizeof(double))
#define RECORD_STRINGS 3

#define MESSAGE_MAX_BYTES (1u << 20)
#define QUEUE_MAX_BYTES (16u << 20)

enum { PACK_ASKED = 1, PACK_READY = 2 };

typedef ARRAY(char) Bytes;

void (*page_recorder)(const void *record, uint32_t size);

static Bytes queue, outgoing;
static ARRAY(uint8_t) packs; // PACK_ bits, by asset
static bool replaying;
static double message_number;
static const char *message_text = "";

__attribute__((weak)) void kiln_on_message(const char *, kiln_json) {}

static void append(Bytes *bytes, const void *data, size_t size) {
    memcpy(array_extend(bytes, size), data, size);
}

static void append_text(Bytes *bytes, const char *text) {
    append(bytes, text, strlen(text) + 1);
}

static const char *after(const char *text) {
    return text + strlen(text) + 1;
}

static const char *pack_file(AssetId id) {
    const Asset *asset = asset_get(id);
    return asset->kind == ASSET_PACK ? (const char *)asset->data : NULL;
}

static void deliver(void) {
    for (uint32_t at = 0; at < queue.count;) {
        const char *record = queue.items + at, *name = record + RECORD_HEAD, *json = after(name), *text = after(json);
        uint32_t size = after(text) - record;
        at += size;
        if (page_recorder) page_recorder(record, size);
        if (*record == RECORD_PACK) {
            *array_reach(&packs, asset_find(ASSET_PACK, name)) |= PACK_READY;
            continue;
        }
        memcpy(&message_number, record + 1, sizeof message_number);
        message_text = text;
        kiln_on_message(name, json);
    }
    queue.count = 0;
    message_number = 0;
    message_text = "";
}

static System page_system = {.order = SYSTEM_MESSAGES, .begin_step = deliver};

static void enqueue(char kind, double number, const char *name, const char *json, const char *text) {
    if (replaying) return;
    if (queue.count > QUEUE_MAX_BYTES) {
        fail("send: more than 16 MB of messages are waiting for the next step");
        return;
    }
    system_add(&page_system);
    append(&queue, &kind, 1);
    append(&queue, &number, sizeof number);
    append_text(&queue, name);
    append_text(&queue, json);
    append_text(&queue, text);
}

PLATFORM_EXPORT uint32_t page_receive(const void *bytes, uint32_t) {
    const char *name = (const char *)bytes + sizeof(double), *json = after(name);
    enqueue(RECORD_MESSAGE, *(const double *)bytes, name, json, after(json));
    return 0;
}

PLATFORM_EXPORT void page_pack_mounted(const char *file) {
    for (AssetId id = 1; id <= asset_count(); id++)
        if (pack_file(id) && strcmp(pack_file(id), file) == 0) enqueue(RECORD_PACK, 0, asset_get(id)->name, "", "");
}

void page_set_replaying(bool on) {
    replaying = on;
    system_add(&page_system);
    for (AssetId id = 1; id <= asset_count(); id++) {
        if (!pack_file(id)) continue;
        // When the replay ends, the game may still be waiting for news that was dropped.
        if (on || *array_reach(&packs, id) == PACK_ASKED) platform_fetch_pack(pack_file(id), on);
    }
}

bool page_replay(const void *record, uint32_t size) {
    const uint8_t *bytes = record;
    uint32_t strings = 0;
    for (uint32_t i = RECORD_HEAD; i < size; i++) strings += !bytes[i];
    if (strings != RECORD_STRINGS || bytes[size - 1] || bytes[0] > RECORD_PACK)
        return fail("the replay holds a damaged message");
    append(&queue, record, size);
    return true;
}

double kiln_message_number(void) {
    return message_number;
}

const char *kiln_message_text(void) {
    return message_text;
}

// The page gets the name, a zero and the value, which it reads as the channel says.
static void send_on(const char *channel, const char *name, const void *value, size_t size) {
    if (!name || !*name) {
        fail("the message needs a name");
    } else if (strlen(name) + size > MESSAGE_MAX_BYTES) {
        fail("a message may take 1 MB at most");
    } else {
        outgoing.count = 0;
        append_text(&outgoing, name);
        append(&outgoing, value, size);
        platform_post(channel, outgoing.items, outgoing.count);
    }
}

void kiln_send(const char *name, kiln_json value) {
    if (!value) value = "null";
    send_on("message.json", name, value, strlen(value));
}

void kiln_send_number(const char *name, double value) {
    send_on("message.number", name, &value, sizeof value);
}

void kiln_send_text(const char *name, const char *value) {
    if (!value) value = "";
    send_on("message.text", name, value, strlen(value));
}

void kiln_pack_load(const char *name) {
    AssetId id = asset_require(ASSET_PACK, name);
    if (!id || *array_reach(&packs, id) & PACK_ASKED) return;
    packs.items[id] |= PACK_ASKED;
    platform_fetch_pack(pack_file(id), false);
}

bool kiln_pack_ready(const char *name) {
    AssetId id = asset_require(ASSET_PACK, name);
    return id && *array_reach(&packs, id) & PACK_READY;
}
