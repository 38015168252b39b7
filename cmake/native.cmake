# The toolchain for unit tests. Only Clang has libFuzzer.
if(KILN_FUZZ)
    set(CMAKE_C_COMPILER clang-22)
    set(CMAKE_CXX_COMPILER clang++-22)
else()
    set(CMAKE_C_COMPILER gcc)
    set(CMAKE_CXX_COMPILER g++)
endif()
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES KILN_FUZZ)
