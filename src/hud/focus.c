#include "hud/focus.h"

#include "core/hash.h"
#include "input/input.h"
#include "input/wishes.h"
#include "kiln/input.h"
#include "world/scene.h"
#include "world/system.h"

#include <math.h>
#include <string.h>

#define REPEAT_DELAY 0.4f
#define REPEAT_INTERVAL 0.1f

typedef struct {
    float left, top, right, bottom; // pixels
    uint64_t label, position;       // hashes: it is still the same control while either stays the same
    ElementKind kind;
    bool focusable;
} Control;

typedef ARRAY(Control) Controls;
static Controls shown, drawn;
static uint32_t drawn_step;

// Controls are numbered from 1.
static uint32_t hovered, held, focused, editing;
static bool pointer_down, focus_visible;

static struct {
    uint32_t chosen, dragged;
    int nudge;
    bool pointer_moved, keys_read;
} step;

enum { KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_CONFIRM, KEY_COUNT };

static const char *const key_names[KEY_COUNT][4] = {
    {"ArrowLeft", "PadLeft", "LeftStickLeft"}, {"ArrowRight", "PadRight", "LeftStickRight"},
    {"ArrowUp", "PadUp", "LeftStickUp"},       {"ArrowDown", "PadDown", "LeftStickDown"},
    {"Enter", "NumpadEnter", "Space", "PadA"},
};
static uint8_t key_controls[KEY_COUNT][4];

static void set_editing(uint32_t control) {
    if (!editing != !control) kiln_input_set_typing(control);
    editing = control;
}

void focus_stop_editing(void) {
    set_editing(0);
}

static void forget(uint32_t control) {
    if (hovered == control) hovered = 0;
    if (held == control) held = 0;
    if (focused == control) focused = 0;
    if (step.chosen == control) step.chosen = 0;
    if (step.dragged == control) step.dragged = 0;
    if (editing == control) set_editing(0);
}

static void turn_page(void) {
    static uint16_t drawn_scene;
    if (drawn_step == world_clock.steps) return;
    drawn_step = world_clock.steps;
    // Another scene's controls are others, however alike.
    for (; drawn_scene != scene_active && drawn.count; drawn.count--) forget(drawn.count);
    drawn_scene = scene_active;
    for (uint32_t gone = drawn.count; gone < shown.count; gone++) forget(gone + 1);
    Controls older = shown;
    shown = drawn;
    drawn = older;
    drawn.count = 0;
    memset(&step, 0, sizeof step);
    step.dragged = held;
}

static uint32_t control_at(kiln_vec2 point) {
    float x = point.x * world_canvas.pixel_ratio, y = point.y * world_canvas.pixel_ratio;
    for (uint32_t i = shown.count; i > 0; i--) {
        const Control *control = &shown.items[i - 1];
        if (x >= control->left && x < control->right && y >= control->top && y < control->bottom) return i;
    }
    return 0;
}

// Keeps a press on a control from the game, so that it is not also a shot.
static bool claim(const InputEvent *event) {
    turn_page();
    if (event->kind == INPUT_POINTER) {
        step.pointer_moved = true;
        hovered = control_at((kiln_vec2){event->x, event->y});
    }
    // A locked pointer reports no position, and is nowhere.
    bool locked = input_wishes.pointer_lock && !step.pointer_moved;
    if (event->kind == INPUT_MOUSE_LOOK && locked) hovered = 0;
    if (event->kind == INPUT_RELEASE_ALL) hovered = held = 0, pointer_down = false;
    if (event->kind != INPUT_CONTROL || event->code != CONTROL_MOUSE_LEFT)
        return event->kind == INPUT_MOUSE_LOOK && held;

    bool down = event->x > 0;
    uint32_t under = locked ? 0 : control_at(input_pointer());
    if (down && !pointer_down) {
        step.dragged = held = under;
        if (under != editing) set_editing(0);
        if (under && shown.items[under - 1].focusable) focused = under, focus_visible = false;
    } else if (!down && pointer_down) {
        if (held && held == under) step.chosen = held;
        held = 0;
        if (event->source == SOURCE_TOUCH) hovered = 0;
    }
    pointer_down = down;
    return down && held;
}

// Whether a key for this was pressed, or repeats. A key that the game itself reads is left to the game.
static bool key_fires(int key) {
    static float held_seconds[KEY_COUNT];
    bool pressed = false, down = false;
    for (const uint8_t *control = key_controls[key]; control < key_controls[key] + 4 && *control; control++) {
        if (*control >= CONTROL_KEY_FIRST) input_note_read(*control);
        if (input_was_read(*control) || (input_wishes.typing && *control >= CONTROL_KEY_FIRST)) continue;
        for (uint32_t player = 0; player < PLAYER_COUNT; player++) {
            InputState state = control_state(*control, player);
            pressed |= state.pressed;
            down |= input_state_held(&state);
        }
    }
    held_seconds[key] = down && key != KEY_CONFIRM ? held_seconds[key] + world_clock.dt : 0;
    if (held_seconds[key] < REPEAT_DELAY + REPEAT_INTERVAL) return pressed;
    held_seconds[key] = REPEAT_DELAY;
    return true;
}

// The nearest control that way, or else the farthest the other way.
static uint32_t neighbour(uint32_t from, int key) {
    const Control *origin = &shown.items[from - 1];
    bool across = key <= KEY_RIGHT;
    uint32_t best = from;
    float best_cost = INFINITY;
    array_each(other, &shown) {
        float dx = other->left + other->right - origin->left - origin->right;
        float dy = other->top + other->bottom - origin->top - origin->bottom;
        float gap_x = MAX(other->left - origin->right, origin->left - other->right);
        float gap_y = MAX(other->top - origin->bottom, origin->top - other->bottom);
        float along = (across ? dx : dy) * (key & 1 ? 0.5f : -0.5f), aside = MAX(across ? gap_y : gap_x, 0);
        float cost = along + 3 * aside + (along < 0 ? 1e5f : 0);
        // One that is beside it is not above or below it.
        bool clear =
            (across ? gap_x : gap_y) > -0.5f * (across ? origin->right - origin->left : origin->bottom - origin->top);
        if (other->focusable && clear && fabsf(along) > 0.5f && cost < best_cost) {
            best = (uint32_t)(other - shown.items) + 1;
            best_cost = cost;
        }
    }
    return best;
}

static void read_keys(void) {
    uint32_t first = 0;
    while (first < shown.count && !shown.items[first].focusable) first++;
    if (first++ == shown.count) return;
    bool confirmed = false;
    for (int key = 0; key < KEY_COUNT; key++) {
        if (!key_fires(key)) continue;
        confirmed = key == KEY_CONFIRM && focused;
        bool was_editing = editing;
        set_editing(0);
        if (!focused)
            focused = first;
        else if (key == KEY_CONFIRM)
            step.chosen = was_editing ? 0 : focused;
        else if (key <= KEY_RIGHT && shown.items[focused - 1].kind == ELEMENT_SLIDER)
            step.nudge = key == KEY_RIGHT ? 1 : -1;
        else
            focused = neighbour(focused, key);
        focus_visible = true;
    }
    // The key that chooses "Resume" is not also a jump.
    for (int i = 0; confirmed && i < 4; i++)
        if (!input_was_read(key_controls[KEY_CONFIRM][i])) input_take_press(key_controls[KEY_CONFIRM][i]);
}

static void start(void) {
    // Without this a field that is no longer drawn would keep the keyboard.
    static System system = {.order = SYSTEM_OUTPUT, .begin_step = turn_page};
    if (system.added) return;
    system_add(&system);
    input_claim = claim;
    for (int key = 0; key < KEY_COUNT; key++)
        for (int i = 0; i < 4 && key_names[key][i]; i++)
            key_controls[key][i] = control_find(key_names[key][i], strlen(key_names[key][i]));
}

static Control describe(const Element *element, const char *label, const Placement *at) {
    const kiln_hud_desc *style = &element->style;
    const float position[] = {style->x, style->y, (float)style->anchor, (float)(element->view.id & 0xFFFF)};
    uint64_t position_hash = hash_bytes(HASH_START, position, sizeof position);
    return (Control){MAX(at->x, (float)at->area.x),
                     MAX(at->y, (float)at->area.y),
                     MIN(at->x + at->width, (float)(at->area.x + at->area.width)),
                     MIN(at->y + at->height, (float)(at->area.y + at->area.height)),
                     hash_bytes(HASH_START, label, strlen(label)),
                     position_hash,
                     element->kind,
                     !style->disabled && !style->no_focus};
}

Interaction focus_interact(const Element *element, const char *label) {
    start();
    turn_page();
    if (!step.keys_read) read_keys();
    step.keys_read = true;

    Interaction result = {};
    if (!layout_place(element, label, false, &result.placement)) result.placement = (Placement){};
    Control control = *array_push(&drawn) = describe(element, label, &result.placement);
    uint32_t number = drawn.count;
    const Control *before = number <= shown.count ? &shown.items[number - 1] : NULL;
    if (!before || before->kind != control.kind ||
        (before->label != control.label && before->position != control.position))
        forget(number);
    if (focused == number && !control.focusable) focused = 0;
    if (element->style.disabled) {
        if (editing == number) set_editing(0);
        return result;
    }
    if (element->style.focus && control.focusable && !focused) {
        focused = number;
        focus_visible = true;
        if (control.kind == ELEMENT_FIELD) step.chosen = number;
    }

    result.chosen = step.chosen == number;
    result.dragged = step.dragged == number;
    result.nudge = focused == number ? step.nudge : 0;
    if (result.chosen && control.kind == ELEMENT_FIELD) set_editing(number);
    result.look = (hovered == number ? LOOK_HOVERED : 0) | (held == number && hovered == number ? LOOK_PRESSED : 0) |
                  (focused == number && focus_visible ? LOOK_FOCUSED : 0) | (editing == number ? LOOK_EDITING : 0);
    return result;
}
