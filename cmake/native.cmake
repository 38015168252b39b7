# The toolchain for unit tests: this machine's Clang, which warns as Emscripten's does.
set(CMAKE_C_COMPILER clang)
set(CMAKE_CXX_COMPILER clang++)
