# shellcheck shell=bash
# Compiles the third-party libraries into the cache, and tells CMake where they are.

# configure SOURCE BUILD PLATFORM OPTIONS...
configure() {
    local source=$1 build=$2 platform=$3 generator="Unix Makefiles"
    shift 3
    if have ninja; then generator=Ninja; fi
    quietly cmake -S "$source" -B "$build" -G "$generator" -DCMAKE_TOOLCHAIN_FILE="$PWD/cmake/$platform.cmake" \
        -DKILN_TOOLS="$KILN_TOOLS" "$@"
}

# compile_library DIR PLATFORM NAME
compile_library() {
    say "Compiling $3 ($2), once for all checkouts"
    configure cmake/libraries "$1/build" "$2" -DLIBRARY="$3" -DOUTPUT="$1" -DSOURCES="$PWD/build/sources.cmake"
    cmake --build "$1/build" --target "$3"
    rm -rf "$1/build"
}

# write_if_changed FILE: from standard input. An untouched file triggers no rebuild.
write_if_changed() {
    cat >"$1.$$"
    if cmp -s "$1.$$" "$1"; then rm "$1.$$"; else mv "$1.$$" "$1"; fi
}

# build_libraries PLATFORM COMPILER NAME...: writes build/PLATFORM-libraries.cmake, which sets lua_BUILT and so on.
build_libraries() {
    local platform=$1 compiler=$2 name key dir variables
    shift 2
    variables=$(set -e; fetch_sources)
    write_if_changed build/sources.cmake <<<"$variables"
    for name in "$@"; do
        key=$({ echo "$compiler" && grep "^$name " scripts/dependencies.txt &&
            cat cmake/libraries/CMakeLists.txt "cmake/libraries/$name".*; } | fingerprint)
        dir=$KILN_CACHE/built/$platform/$name-$key
        cached "$dir" compile_library "$dir" "$platform" "$name"
        variables+=$'\n'"set(${name}_BUILT \"$dir\")"
    done
    write_if_changed "build/$platform-libraries.cmake" <<<"$variables"
}
