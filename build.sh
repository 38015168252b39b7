#!/usr/bin/env bash
# Sets up, builds, serves, tests and measures Kiln. docs/building.md has the details.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
# shellcheck source=scripts/cache.sh
. scripts/cache.sh
# shellcheck source=scripts/sources.sh
. scripts/sources.sh
# shellcheck source=scripts/libraries.sh
. scripts/libraries.sh
# shellcheck source=scripts/lint.sh
. scripts/lint.sh

usage() {
    cat <<'END'
./build.sh                        set up and build everything; the gallery lands in dist/
./build.sh serve [PORT]           the same, then serve dist/ on localhost
./build.sh test                   the same, then linters, type check, unit and browser tests
./build.sh bench [SCENE] [--only ENGINE] [--json] [--quick]

For daily work:
./build.sh lib [release|debug] [TARGET...]
                                  the package, in lib/; targets: kiln, baker, lua-runtime, lua-physics-runtime
./build.sh web                    only the TypeScript bundles and the files copied into lib/
./build.sh demos [NAME...]        the demos and the gallery, with lib/ as it is
./build.sh unit [NAME...]         the native unit tests whose names contain any NAME
./build.sh e2e [ARGUMENTS...]     Playwright's tests, with lib/ and dist/ as they are
./build.sh reference              docs/api.md, from the headers
./build.sh fuzz TARGET [SECONDS]  libFuzzer, for ten minutes by default; targets: pack, asset, source, dds, image, shader, obj, replay
./build.sh lint [PATH...]
./build.sh format [PATH...]
END
}

CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL

# npm_packages DIR: installs DIR's locked packages unless they are there already.
npm_packages() {
    cmp -s "$1/package-lock.json" "$1/node_modules/.installed-lock" && return
    need npm npm
    say "Installing the npm packages of $1/package.json"
    (cd "$1" && quietly npm ci --no-audit --no-fund --ignore-scripts)
    cp "$1/package-lock.json" "$1/node_modules/.installed-lock"
}

build_web() {
    need node nodejs
    node -e 'process.exit(parseInt(process.versions.node) < 26 ? 1 : 0)' || die "Node.js 26 or later is needed"
    npm_packages .
    mkdir -p build/generated lib
    node scripts/bundle.mjs
    node tools/bindgen/main.ts build/generated lib
}

prepare() {
    [ -z "${KILN_TOOLS:-}" ] || return 0
    need cmake cmake
    need perl perl
    have ninja || need make make
    build_web
    KILN_TOOLS=$(scripts/toolchain.sh)
}

# configure_once BUILD PLATFORM OPTIONS...: afterwards CMake notices changes by itself, but for another toolchain.
configure_once() {
    local build=$1 toolchain
    toolchain="$KILN_TOOLS $(fingerprint <"cmake/$2.cmake")"
    [ "$(cat "$build/.toolchain" 2>/dev/null)" = "$toolchain" ] && return
    rm -rf "$build"
    say "Configuring $build"
    configure . "$@"
    echo "$toolchain" >"$build/.toolchain"
}

prepare_native() {
    prepare
    need gcc gcc
    build_libraries native "gcc $(gcc -dumpfullversion)" lua bullet meshoptimizer inih zlib cmocka
    configure_once build/native native
}

# build_mode MODE TARGET...
build_mode() {
    local mode=$1 file
    shift
    configure_once "build/$mode" wasm -DKILN_MODE="$mode"
    say "Building $mode"
    cmake --build "build/$mode" --target "$@" >&2
    [[ " $* " =~ \ (all|baker)\  ]] || return 0
    for file in "build/$mode"/baker.{js,wasm}; do
        [ ! -f "$file" ] || cmp -s "$file" "lib/${file##*/}" || cp "$file" lib/
    done
}

build_lib() {
    prepare
    build_libraries wasm "$(cat "$KILN_TOOLS/version")" lua bullet meshoptimizer inih zlib assimp
    case ${1:-} in
    release | debug) if [ $# = 1 ]; then build_mode "$1" all; else build_mode "$@"; fi ;;
    "")
        build_mode release all
        build_mode debug runtimes
        ;;
    *) die "lib takes release or debug, not $1" ;;
    esac
}

build_demos() {
    local demo demos=("${@/#/assets/demos/}")
    [ $# -gt 0 ] || demos=(assets/demos/*)
    mkdir -p dist/demos
    for demo in "${demos[@]}"; do
        say "Building $demo"
        node lib/cli.js build "$demo" -o "dist/demos/${demo##*/}" >&2
    done
    node scripts/gallery.mjs
}

unit() {
    local pattern tests
    pattern=$(IFS='|' && echo "${*:-.}")
    prepare_native
    tests=$(cd tests/unit && find . -name '*_test.c' | sed 's|^\./||; s|\.c$||; s|/|_|g' | grep -E "$pattern") ||
        die "no unit test's name contains $*"
    # Building the engine first has CMake notice test files that are new.
    cmake --build build/native --target kiln
    # shellcheck disable=SC2086 # one word per test
    cmake --build build/native --target $tests
    ctest --test-dir build/native --output-on-failure --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" -R "$pattern"
}

fuzz() {
    [ $# -gt 0 ] || die "fuzz needs a target"
    need clang-22 clang-22
    prepare_native
    configure_once build/fuzz native -DKILN_FUZZ=ON
    cmake --build build/fuzz --target fuzzer
    mkdir -p "build/fuzz/corpus/$1"
    KILN_FUZZ_TARGET=$1 build/fuzz/fuzzer -max_total_time="${2:-600}" -timeout=20 -artifact_prefix=build/fuzz/ \
        "build/fuzz/corpus/$1"
}

e2e() {
    npm_packages .
    node_modules/.bin/playwright test "$@"
}

command=${1:-all}
shift || true
case $command in
all | serve | test)
    build_lib
    build_demos
    ;;
esac
case $command in
all) say "The gallery is in dist/" ;;
serve) exec node_modules/.bin/sirv dist --dev --host localhost --port "${1:-8080}" ;;
test) for stage in lint unit e2e; do "$stage"; done ;;
bench)
    build_lib release
    [[ ! " $* " =~ \ (width|dev-material)\  ]] || build_mode debug lua-runtime
    npm_packages tests/bench
    exec node tests/bench/run.js "$@"
    ;;
lib) build_lib "$@" ;;
web) build_web ;;
reference)
    build_web
    cp build/generated/api.md docs/
    ;;
demos) build_demos "$@" ;;
unit | fuzz | e2e | lint | format) "$command" "$@" ;;
help | -h | --help) usage ;;
*)
    usage >&2
    die "there is no command $command"
    ;;
esac
