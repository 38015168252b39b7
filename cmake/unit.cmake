# The engine built for this machine under the sanitizers, and one program per tests/unit/**/*_test.c.
enable_testing()

set(sanitize -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
add_compile_options(-DKILN_DEBUG -O1 -g1 -fno-omit-frame-pointer -ffp-contract=off ${sanitize})
add_link_options(${sanitize})
if(KILN_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
else()
    # GCC takes an array that is filled as far as a count, and passed with it, for one that may be uninitialised.
    add_compile_options(-fno-strict-aliasing -Wno-attributes=clang:: -Wno-maybe-uninitialized)
endif()
# The stb libraries shift signed numbers and read unaligned words on purpose.
set_source_files_properties(src/bake/stb.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=undefined)

find_sources(sources src EXCEPT src/platform src/render/gl src/bake/model/assimp src/bake/wasm)
add_library(kiln STATIC ${sources} build/generated/lua-physics.c)
target_link_libraries(kiln PUBLIC cglm stb inih meshoptimizer bullet lua zlib m)

# The support archive stands in for the browser, so it and the engine call each other.
find_sources(support_sources tests/unit/support)
if(support_sources)
    add_library(support STATIC ${support_sources})
    target_link_libraries(support PUBLIC kiln cmocka)
    target_include_directories(support PRIVATE tests/unit)
    target_link_libraries(kiln INTERFACE support)
endif()

if(KILN_FUZZ)
    add_executable(fuzzer tests/fuzz/main.c)
    target_include_directories(fuzzer PRIVATE tests/unit)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzzer PRIVATE kiln)
    set_target_properties(fuzzer PROPERTIES LINKER_LANGUAGE CXX)
endif()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests/unit tests/unit/*_test.c)
foreach(test ${tests})
    string(REGEX REPLACE "\\.c$" "" name ${test})
    string(REPLACE / _ name ${name})
    add_executable(${name} tests/unit/${test})
    target_include_directories(${name} PRIVATE tests/unit)
    target_link_libraries(${name} PRIVATE kiln cmocka)
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

# For scripts/lint.sh, which also checks the files that only the WebAssembly build compiles.
configure_file(${assimp_SOURCE}/include/assimp/config.h.in include/assimp/config.h)
list(APPEND library_includes ${CMAKE_BINARY_DIR}/include)
execute_process(COMMAND ${KILN_TOOLS}/em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE)
file(GENERATE OUTPUT tidy-flags.txt CONTENT
"-isystem$<JOIN:${library_includes},\n-isystem>
-D$<JOIN:$<TARGET_PROPERTY:kiln,COMPILE_DEFINITIONS>,\n-D>
-idirafter${emscripten}/system/include
")
