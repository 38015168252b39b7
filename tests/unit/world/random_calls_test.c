// Calls the C API in random order, by the tables that the Lua binding is made from, so new functions join in by
// themselves. Values are often extreme, and some calls get exactly one that is plainly bad, which must be an error.
// Set KILN_SEED to try another order.
#include "core/array.h"
#include "physics/body.h"
#include "script/script.h"
#include "support/api_rules.h"
#include "support/sample_game.h"
#include "support/stage.h"
#include "world/world.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define ROUNDS 50000
#define MOST_ENTRIES 4096
#define LONGEST_LIST 12

typedef ARRAY(uint32_t) Handles;

static uint64_t random_state;
static Handles made[256], ended[256]; // by type
// What a parameter or field was given in the last call that succeeded, and in this one.
static uint64_t worked[MOST_ENTRIES], given[MOST_ENTRIES];
static bool succeeded[MOST_ENTRIES], reported[MOST_ENTRIES];
static int faults;

static struct {
    const ApiEntry *function, *spoilt;
    const char *how;
    int spoil_in; // counts down to the value that is to be bad
    bool is_wild;
    alignas(16) uint8_t memory[1 << 15];
    size_t used;
} call;

static uint32_t below(uint32_t end) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(random_state >> 33) % end;
}

#define PICK(type, ...) ((type[]){__VA_ARGS__}[below(COUNT_OF(((type[]){__VA_ARGS__})))])

static void *take_memory(size_t bytes) {
    call.used += (bytes + 15) & ~(size_t)15;
    assert_true(call.used <= sizeof call.memory);
    return memset(call.memory + call.used - ((bytes + 15) & ~(size_t)15), 0, bytes);
}

static bool spoil(const ApiEntry *member, const char *how) {
    if (call.spoil_in-- != 0) return false;
    call.spoilt = member;
    call.how = how;
    return true;
}

static float any_number(void) {
    if (call.is_wild && below(3) == 0)
        return PICK(float, 0, KILN_ZERO, -1, 1e-44f, 1e-30f, 1e-4f, 100, 65536, 1e6f, 1e9f, -1e9f, 1e19f, -1e30f,
                    3e38f);
    return (float)below(below(4) ? 1000 : 3000) / 1000;
}

static const char *any_text(void) {
    static char long_text[2000];
    uint32_t names = 0;
    while (sample_names[names]) names++;
    if (below(3)) return sample_names[below(names)];
    memset(long_text, 'W', sizeof long_text - 1);
    return PICK(const char *, NULL, "", "jump", "move_x", "KeyW", "Space PadA", "room", "hall", "%s%n", "\xFF\xC3",
                long_text);
}

static uint32_t any_handle(const ApiEntry *member, bool may_be_none) {
    const Handles *known = &made[member->type], *gone = &ended[member->type];
    if (spoil(member, "a stale or made-up handle"))
        return gone->count && below(2) ? gone->items[below(gone->count)] : PICK(uint32_t, 0xFFFFFFFF, 0x7FF0EEEE);
    if (!known->count || (may_be_none && below(2))) return 0;
    uint32_t last = (uint32_t)worked[member - api_entries];
    return last && below(2) ? last : known->items[known->count - 1 - below(MIN(known->count, 40))];
}

static void fill_member(const ApiEntry *member, bool is_field, void *into);

static void fill_value(const ApiEntry *member, bool is_field, void *into) {
    const ApiEntry *type = api_heads[member->type].entry;
    uint64_t *kept = &given[member - api_entries];
    int lanes = api_lanes(member->type);
    if (lanes) {
        for (int i = 0; i < lanes; i++) ((float *)into)[i] = any_number();
        if (spoil(member, "NaN or an infinity")) ((float *)into)[below(lanes)] = PICK(float, NAN, INFINITY, -INFINITY);
    } else if (type->type == KIND_HANDLE) {
        *kept = *(uint32_t *)into = any_handle(member, member->flags & MEMBER_OPTIONAL);
    } else if (type->type == KIND_ENUM) {
        *(int *)into = spoil(member, "a number that is not of its enum") ? PICK(int, -1, type->flags, 256, INT32_MAX)
                                                                         : type[1 + below(type->flags)].value;
    } else if (type->type == KIND_STRUCT) {
        for (uint32_t i = 1; i <= type->flags; i++)
            if (below(type->flags) < 3) fill_member(type + i, true, (uint8_t *)into + type[i].value);
    } else if (member->type == TYPE_STRING || member->type == TYPE_JSON) {
        uint64_t last = worked[member - api_entries];
        *kept = (uintptr_t)(*(const char **)into = last && below(3) ? (const char *)(uintptr_t)last : any_text());
    } else if (member->type == TYPE_BOOL) {
        *(bool *)into = below(2);
    } else if (member->type == TYPE_DOUBLE) {
        *(double *)into = any_number();
    } else {
        *(uint32_t *)into = call.is_wild && below(2) ? PICK(uint32_t, 5, 128, 4097, 65536, 1u << 31, UINT32_MAX)
                                                     : below(is_field ? 3 : 5);
    }
}

static void fill_member(const ApiEntry *member, bool is_field, void *into) {
    if (member->flags & (MEMBER_LIST | MEMBER_OUT)) {
        ApiList list = {.count = PICK(uint32_t, 0, 1, 1, 3, 3, 9, 9, LONGEST_LIST)};
        size_t size = api_size(member->type);
        list.items = take_memory(size * LONGEST_LIST);
        for (uint32_t i = 0; i < list.count && member->flags & MEMBER_LIST; i++)
            fill_value(member, true, (uint8_t *)list.items + i * size);
        // No list in 512 MB is as long.
        if (member->flags & MEMBER_LIST && spoil(member, "a huge count"))
            list.count = PICK(uint32_t, 3u << 29, 1u << 31, UINT32_MAX);
        memcpy(into, &list, sizeof list.items + sizeof list.count);
    } else if (!(member->flags & MEMBER_POINTER)) {
        fill_value(member, is_field, into);
    } else if (below(8)) {
        fill_value(member, is_field, *(void **)into = take_memory(api_size(member->type)));
    }
}

static void report(const ApiEntry *key, const char *problem) {
    if (reported[key - api_entries]) return;
    reported[key - api_entries] = true;
    faults++;
    print_error("%s %s", api_name(call.function), problem);
    if (call.spoilt) print_error(" (%s was %s)", api_name(call.spoilt), call.how);
    print_error("\n");
}

static void call_one(const ApiHead *head) {
    const ApiEntry *function = head->entry;
    ApiSlot slots[API_MAX_SLOTS] = {};
    call.function = function;
    call.spoilt = NULL;
    call.used = 0;
    call.is_wild = below(4) == 0;
    call.spoil_in = below(3) ? -1 : (int)below(function->flags + 3u);
    memcpy(given, worked, sizeof given);
    if (api_heads[function->type].entry->type == KIND_STRUCT)
        slots[0].list.items = take_memory(api_size(function->type));
    for (int i = 1; i <= function->flags; i++) fill_member(function + i, false, &slots[i]);

    bodies_sync();
    uint64_t before = world_hash();
    api_thunks[function->value](head->function, slots);
    const char *error = error_take(), *fault = world_fault();
    if (fault) fail_msg("after %s, %s", api_name(function), fault);
    if (error && world_hash() != before) report(function, "failed, yet changed the world");
    if (error) return;
    if (call.spoilt && !api_may_ignore(function, call.spoilt)) report(call.spoilt, "gave no error");
    if (call.spoilt) return;
    succeeded[function - api_entries] = true;
    memcpy(worked, given, sizeof worked);
    if (api_heads[function->type].entry->type == KIND_HANDLE && slots[0].id)
        *array_push(&made[function->type]) = slots[0].id;
    if (api_destroys(function)) *array_push(&ended[function[1].type]) = slots[1].id;
}

static void call_any(void *) {
    call_one(api_function_head(below(api_counts.functions)));
}

static void call_in_scene(void) {
    call_any(NULL);
}

// Lua has its own forms of these, so they are not in the tables. Their callbacks make calls from inside a step.
static void call_c_only(void) {
    static kiln_timer timer;
    kiln_scene_desc scene = {.start = call_in_scene, .suspend = call_in_scene, .stop = call_in_scene};
    float seconds = PICK(float, 0, 0.1f, 3e38f, -1, NAN, INFINITY);
    uint32_t size;
    switch (below(8)) {
    case 0:
        timer = (below(2) ? kiln_timer_after : kiln_timer_every)(seconds, call_any, NULL);
        assert_true(!timer.id == (error_take() != NULL) && (!timer.id || (seconds >= 0 && isfinite(seconds))));
        break;
    case 1: kiln_timer_cancel(below(2) ? timer : (kiln_timer){below(UINT32_MAX)}); break;
    case 2: assert_true(kiln_timer_active(timer) || kiln_timer_remaining(timer) == 0); break;
    case 3: kiln_scene_define(PICK(const char *, "room", "hall", any_text()), &scene); break;
    case 4: kiln_save_set_number(any_text(), seconds), kiln_save_text(any_text(), any_text()); break;
    case 5: kiln_save_set_text(any_text(), any_text()), kiln_save_number(any_text(), seconds); break;
    case 6: kiln_send_number(any_text(), seconds), kiln_send_text(any_text(), any_text()); break;
    default: kiln_data_read(any_text(), &size), kiln_message_text(), kiln_message_number();
    }
    error_take();
}

// Chance alone seldom makes these.
static void add_stock(void) {
    kiln_object_desc arm = {.model = kiln_model_load("arm.glb")};
    kiln_object_desc crate = {.mesh = kiln_mesh_load("meshes/box"), .body = &(kiln_body_desc){.mass = 1}};
    *array_push(&made[TYPE_OBJECT]) = kiln_spawn(&arm).id;
    *array_push(&made[TYPE_OBJECT]) = kiln_spawn(&crate).id;
    assert_null(error_take());
}

static void survives_random_calls(void **) {
    random_state = test_seed();
    sample_game_start();
    physics_require();
    const ApiEntry *last = api_function_head(api_counts.functions - 1)->entry;
    assert_true(last + last->flags < api_entries + MOST_ENTRIES);
    for (int round = 1; round <= ROUNDS; round++) {
        (below(200) ? call_in_scene : call_c_only)();
        if (round % 100) continue;
        // What the game has set up may fail later, which is an error like any other.
        sample_game_frame();
        if (world_fault()) fail_msg("after a step, %s", world_fault());
        world_thin_out();
        add_stock();
    }
    uint32_t unreached = 0;
    for (uint32_t i = 0; i < api_counts.functions; i++) {
        if (succeeded[api_function_head(i)->entry - api_entries]) continue;
        print_message("never succeeded: %s\n", api_name(api_function_head(i)->entry));
        unreached++;
    }
    assert_in_range(unreached, 0, api_counts.functions / 10);
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(survives_random_calls)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
