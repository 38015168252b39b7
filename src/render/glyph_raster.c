#include "render/glyph_raster.h"

#include "core/array.h"
#include "kiln/types.h"

#include <math.h>

typedef struct {
    kiln_vec2 at;
    PointKind kind;
} Point;

static ARRAY(Point) points;
// How much more of each pixel is covered than of the one to its left.
static ARRAY(float) changes;
static ARRAY(uint8_t) pixels;

static void add_edge(kiln_vec2 from, kiln_vec2 to, int width) {
    if (from.y == to.y) return;
    float sign = from.y < to.y ? 1 : -1, slope = (to.x - from.x) / (to.y - from.y);
    float top = MIN(from.y, to.y), bottom = MAX(from.y, to.y), least = MIN(from.x, to.x), most = MAX(from.x, to.x);
    for (int row = (int)top; (float)row < bottom; row++) {
        float y0 = MAX(top, (float)row), y1 = MIN(bottom, (float)row + 1);
        float x0 = from.x + (y0 - from.y) * slope, x1 = from.x + (y1 - from.y) * slope;
        float left = fmaxf(MIN(x0, x1), least), right = fmaxf(fminf(MAX(x0, x1), most), left);
        for (int column = (int)left; column <= (int)right; column++) {
            float enters = MAX(left, (float)column), leaves = MIN(right, (float)column + 1);
            float height = sign * (y1 - y0) * (right > left ? (leaves - enters) / (right - left) : 1);
            float middle = (enters + leaves) / 2 - (float)column;
            changes.items[row * width + column] += height * (1 - middle);
            changes.items[row * width + column + 1] += height * middle;
        }
    }
}

// A Bezier curve, from `count` points of which the first and last are its ends.
static void add_curve(const Point *controls, int count, int width) {
    float length = 0;
    for (int i = 1; i < count; i++)
        length += fabsf(controls[i].at.x - controls[i - 1].at.x) + fabsf(controls[i].at.y - controls[i - 1].at.y);
    int pieces = count == 2 ? 1 : 2 + (int)(sqrtf(length) * 1.5f);
    kiln_vec2 last = controls[0].at;
    for (int piece = 1; piece <= pieces; piece++) {
        float t = (float)piece / (float)pieces;
        kiln_vec2 p[4];
        for (int i = 0; i < count; i++) {
            p[i] = controls[i].at;
            for (int j = i; j > 0; j--)
                p[j - 1] = (kiln_vec2){p[j - 1].x * (1 - t) + p[j].x * t, p[j - 1].y * (1 - t) + p[j].y * t};
        }
        add_edge(last, p[0], width);
        last = p[0];
    }
}

GlyphImage glyph_rasterize(const FontHeader *font, uint16_t number, float em, float shift, int max_side) {
    const FontGlyph *glyph = &font_glyphs(font)[number < font->glyph_count ? number : 0];
    const FontPoint *stored = font_points(font) + glyph->first_point;
    kiln_vec2 pen = {}, min = {}, max = {};
    points.count = 0;
    for (int i = 0; i < glyph->point_count; i++) {
        pen = (kiln_vec2){pen.x + (float)(stored[i].x_and_kind >> 2), pen.y - (float)stored[i].y};
        kiln_vec2 at = {pen.x * em / FONT_EM + shift, pen.y * em / FONT_EM};
        *array_push(&points) = (Point){at, stored[i].x_and_kind & 3};
        min = i ? (kiln_vec2){MIN(min.x, at.x), MIN(min.y, at.y)} : at;
        max = i ? (kiln_vec2){MAX(max.x, at.x), MAX(max.y, at.y)} : at;
    }
    GlyphImage image = {.left = (int)floorf(min.x) - 1, .top = (int)floorf(min.y) - 1};
    image.width = ((int)ceilf(max.x) + 2 - image.left + 3) & ~3;
    image.height = (int)ceilf(max.y) + 1 - image.top;
    if (MAX(image.width, image.height) > max_side) return image;

    changes.count = pixels.count = 0;
    array_extend(&changes, (uint32_t)(image.width * image.height));
    for (uint32_t i = 0, start = 0; i < points.count; i++) {
        Point *point = &points.items[i];
        point->at = (kiln_vec2){point->at.x - (float)image.left, point->at.y - (float)image.top};
        if (point->kind == POINT_CONTROL && i - start < 3) continue;
        if (point->kind != POINT_MOVE && i > start) add_curve(&points.items[start], (int)(i - start) + 1, image.width);
        start = i;
    }

    uint8_t *pixel = array_extend(&pixels, changes.count);
    float coverage = 0;
    for (uint32_t i = 0; i < changes.count; i++) {
        coverage = (i % (uint32_t)image.width ? coverage : 0) + changes.items[i];
        pixel[i] = (uint8_t)(fminf(fabsf(coverage), 1) * 255 + 0.5f);
    }
    image.pixels = pixel;
    return image;
}
