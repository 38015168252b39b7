#include "bake/check.h"
#include "bake/host.h"

#include <stdio.h>
#include <stdlib.h>

static const char *build(const char *fragment) {
    bakery_put("a.frag", fragment);
    return bakery_build_file("a.effect.lua", "return { fragment = 'a.frag', defines = { COUNT = 3, OFF = false } }");
}

static const EffectHeader *effect(void) {
    return bakery_entry("game", ASSET_EFFECT, "a", NULL);
}

static const char *fragment(uint32_t variant) {
    return asset_text(effect(), effect()->programs[variant].fragment);
}

// Counts lines as a GLSL compiler does, and gives "file:line" of the first line with the word.
static const char *place_of(const char *word) {
    static char place[128];
    const char *found = strstr(fragment(0), word), *files = asset_text(effect(), effect()->files);
    unsigned long line = 1, file = 0;
    for (const char *at = fragment(0); strchr(at, '\n') < found; at = strchr(at, '\n') + 1) {
        char *rest = NULL;
        line = strncmp(at, "#line ", 6) == 0 ? strtoul(at + 6, &rest, 10) : line + 1;
        file = rest ? strtoul(rest, NULL, 10) : file;
    }
    while (file--) files = strchr(files, '\n') + 1;
    (void)snprintf(place, sizeof place, "%.*s:%lu", (int)strcspn(files, "\n"), files, line);
    return place;
}

static bool holds(const char *condition) {
    char text[512];
    (void)snprintf(
        text, sizeof text,
        "#define TWICE(x) ((x) * 2)\n#define SELF SELF\n#if %s\nint taken;\n#else\nint passed;\n#endif\nvoid main() {}",
        condition);
    assert_builds(build(text));
    bool is_taken = strstr(fragment(0), "int taken");
    assert_true(is_taken != (strstr(fragment(0), "int passed") != NULL));
    return is_taken;
}

BAKE_TEST(conditions_are_worked_out_as_in_c) {
    assert_true(holds("1 + 2 * 3 == 7 && (1 + 2) * 3 == 9 && 7 - 2 - 1 == 4"));
    assert_true(holds("TWICE(TWICE(COUNT + 1)) == 0x10 && 010 == 8u"));
    assert_true(holds("defined KILN_FRAGMENT && !defined(KILN_VERTEX) && !defined OFF && __VERSION__ >= 300"));
    assert_true(holds("(1 << 4 | 3 & 1 ^ 2) == 19 && ~0 == -1 && -7 / 2 == -3 && 7 % 4 == 3 && -8 >> 1 == -4"));
    assert_true(holds("1 || 1 / 0"));
    assert_false(holds("UNKNOWN || SELF || 2 < 1 || 1 != 1"));
}

BAKE_TEST(a_release_drops_comments_spaces_and_dead_branches) {
    const char *source = "// note\n#if 0\n#if 1\n#include \"absent\"\n#else\nint a;\n#endif\n#elif COUNT\nint "
                         "b;\n#elif 1\nint c;\n#endif\n"
                         "#define GAP (1)\nfloat spare() { return 1.0 - -b + + 2e-3 / /* x */ 2.; }\nvoid main() {}";
    assert_builds(build(source));
    assert_has(fragment(0), "int b;");
    assert_has(fragment(0), "#define GAP (1)\nfloat spare(){return 1.0- -b+ +2e-3/2.;}");
    assert_lacks(fragment(0), "int a;");
    assert_lacks(fragment(0), "int c;");
    assert_lacks(fragment(0), "note");
    assert_lacks(fragment(0), "COUNT");
    bakery_debug = true;
    assert_builds(build(source));
    assert_has(fragment(0), "// note");
}

BAKE_TEST(a_release_keeps_only_the_engine_code_that_is_reached) {
    const char *library =
        "#define SCALE BASE\n#define SPARE_MACRO 1\nconst float BASE = 2.0;\nfloat spare_global;\n"
        "float one, other;\nfloat inner(float x) { return x * SCALE; }\nfloat inner(int x) { return other; }\n"
        "float outer() { return inner(1.0); }\nfloat spare_function() { return spare_global; }\n";
    host_write(ROOT_ENGINE, "shaders/kiln/library.glsl", library, strlen(library));
    assert_builds(build("#include \"kiln/library.glsl\"\nvoid main() { outer(); }"));
    assert_has(fragment(0),
               "#define SCALE BASE\nconst float BASE=2.0;float one,other;float inner(float x){return x*SCALE;}"
               "float inner(int x){return other;}float outer(){return inner(1.0);}\n");
    assert_lacks(fragment(0), "spare_");
    assert_lacks(fragment(0), "SPARE_");
}

BAKE_TEST(lines_map_back_to_their_files) {
    bakery_put("lib/one.glsl", "#include \"two.glsl\"\n/* a\nb */\nint in_one;");
    bakery_put("lib/two.glsl", "#include \"one.glsl\"\nint in_two;");
    for (int debug = 0; debug < 2; debug++) {
        bakery_debug = debug;
        assert_builds(build("#version 300 es\n#include \"lib/one.glsl\"\n#include \"lib/two.glsl\"\n#define A \\\n 1\n"
                            "int first;\n#if 0\n\n\n\n\n\n\n\n\n\n#endif\nint last; void main() {}"));
        assert_string_equal(place_of("in_two"), "lib/two.glsl:2");
        assert_string_equal(place_of("in_one"), "lib/one.glsl:4");
        assert_string_equal(place_of("int first"), "a.frag:6");
        assert_string_equal(place_of("int last"), "a.frag:18");
        assert_null(strstr(strstr(fragment(0), "in_two") + 1, "in_two"));
    }
}

BAKE_TEST(only_a_shader_that_discards_runs_in_the_depth_pass) {
    assert_builds(build("void main() {}"));
    assert_null(fragment(PROGRAM_DEPTH));
    bakery_put("AssetsToBuild.lua", "return { assets = { 'a' }, features = { 'shadows' } }");
    assert_builds(bakery_build());
    assert_string_equal(fragment(PROGRAM_DEPTH), "#version 300 es\nvoid main(){}\n");
    assert_null(fragment(PROGRAM_SKINNED));
    bakery_put("a.frag", "void main() { discard; }");
    assert_builds(bakery_build());
    assert_has(fragment(PROGRAM_DEPTH), "discard");
}

BAKE_TEST(names_are_shortened_only_where_no_file_is_the_authors) {
    assert_builds(build("void main() { kiln_output.xy = kiln_uv; }"));
    assert_has(fragment(0), "kiln_output.xy=kiln_uv");
    assert_builds(bakery_build_file("a.effect.lua",
                                    "local effect = require('effects.kiln.stock')('unlit')\n"
                                    "table.insert(effect.uniforms, { name = 'A', type = 'float', default = 0 })\n"
                                    "return effect"));
    assert_null(strstr(fragment(0), "kiln_output"));
    const char *vertex = asset_text(effect(), effect()->programs[0].vertex);
    assert_has(vertex, "kiln_base[kiln_draw]");
    assert_has(vertex, "{mat4 B;");
}

BAKE_TEST(mistakes_name_their_line) {
    assert_has(build("\n#include \"absent.glsl\""), "a.frag:2: the include \"absent.glsl\" was not found");
    assert_has(build("\n\n#ifdef A\n"), "a.frag:3: this #if has no #endif");
    assert_has(build(""), "a.frag: there is no `void main()`");
    assert_has(build("\nuniform float speed;\nvoid main() {}"), "a.frag:2: declare a uniform only in the effect's");
    assert_has(build("void f(out float x) {}\nout vec4 pixel;\nvoid main() {}"), "a.frag:2: write the colour to");
    assert_has(build("#endif"), "a.frag:1: there is no #if");
    assert_has(build("#if 1\n#else\n#else\n#endif"), "a.frag:3: this #if has already had its #else");
    assert_has(build("#if 1 +\n#endif"), "a.frag:1: this condition is incomplete");
    assert_has(build("#if 1 / 0\n#endif"), "divides by zero");
    assert_has(build("#inclde \"a\""), "did you mean \"include\"?");
    assert_has(build("#error not ready"), "a.frag:1: #error not ready");
    assert_has(build("\n/* open"), "a.frag:2: this comment never ends");
}

BAKE_TEST(limits_refuse_quickly) {
    Blob bomb = {};
    for (int i = 0; i < 40; i++) {
        char name[32], text[64];
        (void)snprintf(name, sizeof name, "%d.glsl", i);
        (void)snprintf(text, sizeof text, "#include \"%d.glsl\"", i + 1);
        bakery_put(name, text);
        blob_format(&bomb, "#define M%d M%d M%d\n", i, i + 1, i + 1);
    }
    assert_has(build("#include \"0.glsl\""), "31.glsl:1: includes may nest only 32 deep");
    blob_format(&bomb, "#define M40\n#if M0\n#endif");
    assert_has(build(blob_string(&bomb)), "expand too far");
    array_free(&bomb);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        bake_test(conditions_are_worked_out_as_in_c),
        bake_test(a_release_drops_comments_spaces_and_dead_branches),
        bake_test(a_release_keeps_only_the_engine_code_that_is_reached),
        bake_test(lines_map_back_to_their_files),
        bake_test(only_a_shader_that_discards_runs_in_the_depth_pass),
        bake_test(names_are_shortened_only_where_no_file_is_the_authors),
        bake_test(mistakes_name_their_line),
        bake_test(limits_refuse_quickly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
