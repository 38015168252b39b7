# A release tarball keeps its sources in src/, the git repository at the top.
set(root ${lua_SOURCE})
if(EXISTS ${root}/src)
    set(root ${root}/src)
endif()
file(GLOB sources ${root}/l*.c)
list(FILTER sources EXCLUDE REGEX "/(lua|luac|ltests|linit|liolib|loslib|loadlib|ldblib|ldump|lundump)\\.c$")
add_library(lua STATIC ${sources} lua.lean.c)
target_include_directories(lua PRIVATE ${root})

# Fixed, so that table order and table.sort are the same in every run.
target_compile_options(lua PRIVATE "-Dluai_makeseed(L)=0x4b696c6eu" "-Dl_randomizePivot()=~0u")

# Games and assets have no files and are given their own `print`, so the C library's streams stay out.
set_source_files_properties(${root}/lbaselib.c PROPERTIES COMPILE_OPTIONS
    "-DluaL_loadfilex=kiln_lua_refuse_file;-Dlua_writestring(s,l)=0;-Dlua_writeline()=0")

if(EMSCRIPTEN)
    # WebAssembly has no computed goto, and its stand-in is a second table in front of the switch.
    target_compile_options(lua PRIVATE -Oz -DLUA_USE_JUMPTABLE=0)
    set_source_files_properties(${root}/ldo.c PROPERTIES COMPILE_OPTIONS -O2)
    set_source_files_properties(${root}/lobject.c PROPERTIES COMPILE_OPTIONS
        "-include;${CMAKE_CURRENT_LIST_DIR}/lua.numbers.h")
    set_source_files_properties(${root}/ltable.c PROPERTIES COMPILE_OPTIONS
        "-O2;-include;${CMAKE_CURRENT_LIST_DIR}/lua.keys.h")
    set_source_files_properties(${root}/lvm.c PROPERTIES COMPILE_OPTIONS
        "-O2;-include;${CMAKE_CURRENT_LIST_DIR}/lua.methods.h")
endif()
