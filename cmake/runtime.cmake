# libkiln.a and the prebuilt Lua runtimes, for KILN_MODE (release or debug), into lib/KILN_MODE.
set(output ${PROJECT_SOURCE_DIR}/lib/${KILN_MODE})
set(flags_file ${PROJECT_SOURCE_DIR}/cmake/flags.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${flags_file})

# read_flags(VARIABLE STAGE): from flags.json, which the CLI also reads to build a C game.
function(read_flags variable stage)
    file(READ ${flags_file} json)
    set(flags)
    foreach(group common ${KILN_MODE})
        string(JSON count LENGTH "${json}" ${stage} ${group})
        math(EXPR last "${count} - 1")
        foreach(index RANGE ${last})
            string(JSON flag GET "${json}" ${stage} ${group} ${index})
            string(REPLACE "{lib}" ${PROJECT_SOURCE_DIR}/lib flag "${flag}")
            list(APPEND flags "${flag}")
        endforeach()
    endforeach()
    set(${variable} ${flags} PARENT_SCOPE)
endfunction()

read_flags(compile_flags compile)
read_flags(link_flags link)
add_compile_options(-Os ${compile_flags})

find_sources(sources src EXCEPT src/bake src/script)
add_library(kiln STATIC ${sources})
set_target_properties(kiln PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${output})
target_link_libraries(kiln PUBLIC cglm stb inih meshoptimizer bullet)
if(KILN_MODE STREQUAL release)
    find_sources(hot_sources src/world src/render)
    set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
endif()

# A C game links these after libkiln.a.
foreach(name inih meshoptimizer bullet)
    configure_file(${${name}_BUILT}/lib${name}.a ${output}/lib${name}.a COPYONLY)
endforeach()

# Bindings with "physics" in their path go only into the runtime that has Bullet.
find_sources(script_sources src/script build/generated)
set(physics_script_sources ${script_sources})
list(FILTER physics_script_sources INCLUDE REGEX physics)
list(FILTER script_sources EXCLUDE REGEX physics)
if(NOT script_sources)
    add_custom_target(runtimes DEPENDS kiln)
    return()
endif()
add_library(script OBJECT ${script_sources})
target_link_libraries(script PUBLIC kiln lua)

file(GLOB js_libraries CONFIGURE_DEPENDS src/platform/*.js)
list(TRANSFORM js_libraries PREPEND --js-library= OUTPUT_VARIABLE js_flags)

# add_runtime(NAME FEATURE_TO_OMIT SOURCES...)
function(add_runtime name omit)
    set(features ${CMAKE_BINARY_DIR}/${name}.features)
    add_custom_command(OUTPUT ${features} DEPENDS kiln cmake/features.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DARCHIVE=$<TARGET_FILE:kiln> -DOMIT=${omit} -DOUTPUT=${features}
                -P ${PROJECT_SOURCE_DIR}/cmake/features.cmake)
    add_executable(${name}-runtime ${features} ${ARGN})
    target_link_libraries(${name}-runtime PRIVATE script)
    target_link_options(${name}-runtime PRIVATE ${link_flags} ${js_flags} @${features})
    set_target_properties(${name}-runtime PROPERTIES OUTPUT_NAME ${name} SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${output}
        LINK_DEPENDS "${js_libraries};${features}")
endfunction()

add_runtime(lua physics)
add_runtime(lua-physics "" ${physics_script_sources})
add_custom_target(runtimes DEPENDS lua-runtime lua-physics-runtime)
