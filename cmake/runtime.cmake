# libkiln.a and the prebuilt Lua runtimes, for KILN_MODE (release or debug), into lib/KILN_MODE.
set(output ${PROJECT_SOURCE_DIR}/lib/${KILN_MODE})
set(flags_file ${PROJECT_SOURCE_DIR}/cmake/flags.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${flags_file})

# append_json(VARIABLE KEYS...): adds a list from flags.json, which the CLI also reads.
function(append_json variable)
    file(READ ${flags_file} json)
    string(JSON count LENGTH "${json}" ${ARGN})
    if(NOT count)
        return()
    endif()
    math(EXPR last "${count} - 1")
    foreach(index RANGE ${last})
        string(JSON item GET "${json}" ${ARGN} ${index})
        string(REPLACE "{lib}" ${PROJECT_SOURCE_DIR}/lib item "${item}")
        list(APPEND ${variable} "${item}")
    endforeach()
    set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()

foreach(group common ${KILN_MODE})
    append_json(compile_flags compile ${group})
    append_json(link_flags link ${group})
endforeach()
# Only a game's own code gets source lines. The engine's would name the machine that built the package.
list(REMOVE_ITEM compile_flags -g)
add_compile_options(-Os ${compile_flags})

find_sources(sources src EXCEPT src/bake src/script)
add_library(kiln STATIC ${sources})
set_target_properties(kiln PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${output})
target_link_libraries(kiln PUBLIC cglm stb inih meshoptimizer bullet)

# What runs for every object, joint or cell in every frame is compiled for speed, and the rest for size.
if(KILN_MODE STREQUAL release)
    find_sources(hot_sources src)
    list(FILTER hot_sources INCLUDE REGEX
        "^src/(core/(affine|math|trig)|physics/(body|pairs|solver|step|sweeps)|world/(movers|motion|transform|hierarchy|animation/(animator|clip|pose|skins)|blobs/(field|mesher))|render/(draws|frustum|passes|sort)|script/(direct|allocator))\\.c$")
    set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
    # -Oz makes most files larger once gzipped, but not these.
    set(cold_sources core/format input/wishes pack/validate page/page script/libc script/printf settings/save
        settings/settings world/animation/playback)
    list(TRANSFORM cold_sources REPLACE ".+" "src/\\0.c")
    set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
endif()

# A C game links these after libkiln.a.
foreach(name inih meshoptimizer bullet)
    configure_file(${${name}_BUILT}/lib${name}.a ${output}/lib${name}.a COPYONLY)
endforeach()

find_sources(script_sources src/script)
add_library(script OBJECT ${script_sources})
target_link_libraries(script PUBLIC kiln lua)

file(GLOB js_libraries CONFIGURE_DEPENDS src/platform/*.js)
list(TRANSFORM js_libraries PREPEND --js-library= OUTPUT_VARIABLE js_flags)

add_custom_target(runtimes)

function(add_runtime name)
    append_json(omitted luaRuntimesOmit ${name})
    list(JOIN omitted | omit)
    set(features ${CMAKE_BINARY_DIR}/${name}.features)
    add_custom_command(OUTPUT ${features} DEPENDS kiln cmake/features.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DARCHIVE=$<TARGET_FILE:kiln> "-DOMIT=${omit}" -DOUTPUT=${features}
                -P ${PROJECT_SOURCE_DIR}/cmake/features.cmake)
    add_executable(${name}-runtime ${features} build/generated/${name}.c)
    target_link_libraries(${name}-runtime PRIVATE script)
    target_link_options(${name}-runtime PRIVATE ${link_flags} ${js_flags} @${features})
    set_target_properties(${name}-runtime PROPERTIES OUTPUT_NAME ${name} SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${output}
        LINK_DEPENDS "${js_libraries};${features}")
    if(KILN_MODE STREQUAL release)
        # Terser moves each import to its one use, which the command line's quicker minifier does not.
        add_custom_command(TARGET ${name}-runtime POST_BUILD VERBATIM
            COMMAND node ${PROJECT_SOURCE_DIR}/node_modules/terser/bin/terser ${output}/${name}.js
                    --compress passes=2 --output ${output}/${name}.js)
    endif()
    add_dependencies(runtimes ${name}-runtime)
endfunction()

add_runtime(lua)
add_runtime(lua-physics)
if(KILN_MODE STREQUAL release)
    add_runtime(lua-lean)
    add_runtime(lua-lean-physics)
endif()
