// Turns elements into the Frame's quads.
#include "core/pool.h"
#include "core/values.h"
#include "frame/frame.h"
#include "frame/hud.h"
#include "hud/element.h"
#include "hud/text.h"
#include "world/system.h"

#define CHUNK_QUADS (FRAME_CHUNK_BYTES / sizeof(FrameQuad))
#define CARET_BLINKS_PER_SECOND 1

static FrameQuad *chunk;
static uint32_t chunk_count;

// The element being drawn.
static const kiln_hud_desc *style;
static float scale;
static uint16_t clip[4];

void draw_begin(void) {
    frame_add(FRAME_HUD, 0);
}

void draw_end(void) {
    if (chunk) frame_trim(chunk_count * sizeof *chunk);
    chunk = NULL;
}

static void add_quad(FrameQuad quad) {
    if (!chunk || chunk_count == CHUNK_QUADS) {
        chunk = frame_add(FRAME_HUD, CHUNK_QUADS * sizeof *chunk);
        chunk_count = 0;
    }
    memcpy(quad.clip, clip, sizeof clip);
    chunk[chunk_count++] = quad;
}

static uint32_t faded(kiln_color color, float alpha) {
    color.a *= alpha * style->opacity;
    return color_pack(color);
}

static float whole_pixels(float units) {
    return units > 0 ? MAX(roundf(units * scale), 1) : 0;
}

static void narrow_clip(float left, float top, float right, float bottom) {
    const float edges[] = {left, top, right, bottom};
    for (int i = 0; i < 4; i++) clip[i] = (uint16_t)MIN(MAX(roundf(edges[i]), clip[i & 1]), clip[2 + (i & 1)]);
}

// Its edges lie between pixels, so that it is sharp and meets its neighbours, unless it is turned.
static FrameQuad box(float x, float y, float width, float height) {
    if (style->angle == 0) {
        width = width > 0 ? MAX(roundf(x + width) - roundf(x), 1) : 0;
        height = height > 0 ? MAX(roundf(y + height) - roundf(y), 1) : 0;
        x = roundf(x), y = roundf(y);
    }
    return (FrameQuad){x, y, width, height, .radius = style->radius * scale, .angle = style->angle};
}

static void add_box(FrameQuad quad, uint32_t color, float outline, uint32_t outline_color) {
    quad.color = color;
    quad.outline = whole_pixels(outline);
    quad.outline_color = outline_color;
    if (quad.width > 0 && quad.height > 0 && (color >> 24 || outline > 0)) add_quad(quad);
}

static void draw_image(const Element *element, FrameQuad quad) {
    kiln_vec2 whole = element->texture_size, corner = style->crop_corner, size = style->crop_size;
    const float uv[] = {corner.x / whole.x, corner.y / whole.y, (corner.x + size.x) / whole.x,
                        (corner.y + size.y) / whole.y};
    memcpy(quad.uv, uv, sizeof uv);
    quad.kind = style->pixelated ? QUAD_PIXELATED_IMAGE : QUAD_IMAGE;
    quad.item = pool_slot(element->texture.id);
    add_box(quad, faded(style->color, 1), 0, 0);
}

static void draw_filled_part(FrameQuad quad, float fraction) {
    uint16_t whole[4];
    memcpy(whole, clip, sizeof clip);
    bool upright = quad.height > quad.width;
    narrow_clip(quad.x, quad.y + (upright ? quad.height * (1 - fraction) : 0),
                quad.x + quad.width * (upright ? 1 : fraction), quad.y + quad.height);
    add_box(quad, faded(style->color, 1), 0, 0);
    memcpy(clip, whole, sizeof clip);
}

static void draw_slider(const Placement *at, float fraction) {
    float knob = at->height * 0.6f, inset = (at->height - knob) / 2, travel = at->width - at->height;
    FrameQuad track = box(at->x + at->height / 2, at->y + at->height * 0.42f, travel, at->height * 0.16f);
    add_box(track, faded(style->color, 0.25f), 0, 0);
    draw_filled_part(track, fraction);
    FrameQuad grip = {at->x + inset + travel * fraction, at->y + inset, knob, knob, .radius = knob};
    add_box(grip, faded(style->color, 1), 0, 0);
}

// Returns where the last line ends.
static float draw_lines(const Element *element, const char *text, const Placement *at, float offset, uint32_t color) {
    bool field = element->kind == ELEMENT_FIELD;
    float side = layout_side_padding(element), room = at->width / scale - 2 * side,
          line_height = style->size * style->line_height;
    float limit = field || !float_bits(style->width) ? INFINITY : room, top = style->padding, left = 0;
    if (float_bits(style->height)) top = (at->height / scale - text_measure(style, text, limit).y) / 2;
    TextLine line = {.next = text};
    for (; line.next; top += line_height) {
        TextCursor cursor = text_cursor(style, line.next);
        line = text_line(style, line.next, limit);
        // A field that overflows shows its end, where the typing is.
        float share = field && line.width > room ? 1 : (float)(style->align - KILN_ALIGN_LEFT) / 2;
        left = roundf(at->x + (side + (room - line.width) * share) * scale) + offset;
        // Capitals are centred in their line, whatever the font.
        float baseline = top + (line_height + (float)cursor.font->cap_height * cursor.scale) / 2;
        float y = roundf(at->y + baseline * scale) + offset, em = style->size * scale;
        if (y + em < clip[1] || y - 2 * em > clip[3]) continue;
        while (cursor.next < line.end) {
            if (!text_advance(&cursor)) continue;
            float x = left + cursor.x * scale;
            if (x + 3 * em > clip[0] && x - em < clip[2])
                add_quad((FrameQuad){x, y, em, .color = color, .kind = QUAD_GLYPH, .item = cursor.glyph,
                                     .font = style->font.id});
        }
    }
    return left + line.width * scale;
}

static void draw_text(const Element *element, const char *text, const Placement *at) {
    float inset = style->padding * scale / 2;
    if (element->kind == ELEMENT_FIELD)
        narrow_clip(at->x + inset, at->y, at->x + at->width - inset, at->y + at->height);
    if (style->shadow.a > 0) draw_lines(element, text, at, whole_pixels(style->size / 16), faded(style->shadow, 1));
    float end = draw_lines(element, text, at, 0, faded(style->color, element->look & LOOK_FAINT ? 0.45f : 1));
    float blinks = (float)world_clock.steps * world_clock.dt * CARET_BLINKS_PER_SECOND, em = style->size * scale;
    if (element->look & LOOK_EDITING && blinks - floorf(blinks) < 0.65f)
        add_quad((FrameQuad){roundf(end) + 1, roundf(at->y + (at->height - em) / 2), whole_pixels(1), roundf(em),
                             .color = faded(style->color, 1)});
}

void draw_element(const Element *element, const char *text, const Placement *at) {
    style = &element->style;
    scale = at->scale;
    const PixelRect *area = &at->area;
    memcpy(clip, (uint16_t[]){area->x, area->y, area->x + area->width, area->y + area->height}, sizeof clip);
    FrameQuad quad = box(at->x, at->y, at->width, at->height);

    kiln_color ground = element->kind == ELEMENT_RECT ? style->color : style->background;
    float lift = element->look & LOOK_PRESSED ? 0.3f : element->look & (LOOK_HOVERED | LOOK_FOCUSED) ? 0.15f : 0;
    ground = (kiln_color){ground.r + (1 - ground.r) * lift, ground.g + (1 - ground.g) * lift,
                          ground.b + (1 - ground.b) * lift, ground.a + (1 - ground.a) * lift};
    bool covered = element->kind == ELEMENT_IMAGE || element->kind == ELEMENT_BAR;
    add_box(quad, faded(ground, 1), covered ? 0 : style->outline, faded(style->outline_color, 1));
    if (element->kind == ELEMENT_IMAGE) draw_image(element, quad);
    if (element->kind == ELEMENT_BAR) draw_filled_part(quad, element->fraction);
    if (covered) add_box(quad, 0, style->outline, faded(style->outline_color, 1));
    if (element->look & (LOOK_FOCUSED | LOOK_EDITING)) add_box(quad, 0, 1.5f, faded(style->color, 1));
    if (element->kind == ELEMENT_SLIDER) draw_slider(at, element->fraction);
    if (*text || element->look & LOOK_EDITING) draw_text(element, text, at);
}
