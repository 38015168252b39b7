# A release tarball keeps its sources in src/, the git repository at the top.
file(GLOB sources ${lua_SOURCE}/src/l*.c ${lua_SOURCE}/l*.c)
list(FILTER sources EXCLUDE REGEX "/(lua|luac|ltests|linit|liolib|loslib|loadlib|ldblib)\\.c$")
add_library(lua STATIC ${sources})

# Fixed, so that table order and table.sort are the same in every run.
target_compile_options(lua PRIVATE "-Dluai_makeseed(L)=0x4b696c6eu" "-Dl_randomizePivot()=~0u")

if(EMSCRIPTEN)
    target_compile_options(lua PRIVATE -Oz)
    list(FILTER sources INCLUDE REGEX "/(lvm|ltable|ldo|lapi)\\.c$")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O2)
endif()

if(EMSCRIPTEN)
    file(GLOB table_source ${lua_SOURCE}/src/ltable.c ${lua_SOURCE}/ltable.c)
    set_source_files_properties(${table_source} PROPERTIES
        COMPILE_FLAGS "-iquote ${lua_SOURCE}/src -iquote ${lua_SOURCE} -include ${CMAKE_CURRENT_LIST_DIR}/lua.keys.h")
endif()
