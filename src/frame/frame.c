#include "frame/frame.h"

#include "core/array.h"

static ARRAY(uint8_t) page;
static uint32_t last_record;

void (*frame_reader)(const uint8_t *page, uint32_t bytes);

void *frame_add(FrameKind kind, uint32_t bytes) {
    uint32_t size = frame_record_size(bytes);
    if (page.count + size > frame_record_size(FRAME_CHUNK_BYTES)) frame_flush();
    array_reserve(&page, frame_record_size(MAX(bytes, FRAME_CHUNK_BYTES)));
    last_record = page.count;
    page.count += size;
    FrameRecord *record = (FrameRecord *)(page.items + last_record);
    *record = (FrameRecord){.kind = kind, .bytes = bytes};
    return record + 1;
}

void frame_trim(uint32_t bytes) {
    ((FrameRecord *)(page.items + last_record))->bytes = bytes;
    page.count = last_record + frame_record_size(bytes);
}

void frame_flush(void) {
    if (frame_reader && page.count) frame_reader(page.items, page.count);
    page.count = 0;
}
