#!/usr/bin/env bash
# Finds or installs Emscripten, and prints a folder whose emcc, em++, emar, emranlib and emnm work with no other
# set-up: "$(scripts/toolchain.sh)/emcc" game.c. Progress goes to standard error.
set -euo pipefail
# shellcheck source=scripts/cache.sh
. "$(dirname "${BASH_SOURCE[0]}")/cache.sh"

EMSCRIPTEN_VERSION=4.0.9
BINARYEN_VERSION=121

# write_wrappers DIR EMSCRIPTEN SETUP: the toolchain's own node, python and clang stay hidden behind these.
write_wrappers() {
    local dir=$1 emscripten=$2 setup=$3 tool llvm
    mkdir -p "$dir"
    for tool in emcc em++ emar emranlib em-config; do
        printf '#!/bin/sh\n%s\nexec "%s" "$@"\n' "$setup" "$emscripten/$tool" >"$dir/$tool"
        chmod +x "$dir/$tool"
    done
    llvm=$("$dir/em-config" LLVM_ROOT)
    ln -s "$llvm/llvm-nm" "$dir/emnm"
    "$dir/emcc" -dumpversion >"$dir/version"
}

use_installed() {
    local emcc version
    emcc=$(command -v emcc) || return 0
    version=$(emcc -dumpversion) || return 0
    [ "$(printf '%s\n' "$EMSCRIPTEN_VERSION" "$version" | sort -V | head -n 1)" = "$EMSCRIPTEN_VERSION" ] || return 0
    tools=$KILN_CACHE/tools/installed-$version-$(fingerprint <<<"$emcc")
    cached "$tools" write_wrappers "$tools" "$(dirname "$emcc")" ""
}

# conda_install CONDA DIR PACKAGE
conda_install() {
    say "Installing $3 from conda-forge into $2"
    "$1" create --yes --prefix "$2" --override-channels --channel conda-forge "$3"
}

# strip_conda_libraries DIR PREFIX: conda rewrites paths inside the prebuilt libraries, which breaks their line tables,
# and with them the source map of any debug game that links one.
strip_conda_libraries() {
    find "$2/lib/emscripten-$EMSCRIPTEN_VERSION/cache/sysroot" -name '*.a' -exec "$2/bin/llvm-strip" --strip-debug {} +
    mkdir -p "$1"
}

use_conda() {
    local conda prefix=$KILN_CACHE/emscripten-$EMSCRIPTEN_VERSION binaryen=$KILN_CACHE/binaryen-$BINARYEN_VERSION
    conda=$(command -v micromamba || command -v mamba || command -v conda) || return 0
    cached "$prefix" conda_install "$conda" "$prefix" "emscripten=$EMSCRIPTEN_VERSION"
    cached "$prefix/stripped" strip_conda_libraries "$prefix/stripped" "$prefix"
    # The package depends on Binaryen 117, with which every optimised link fails.
    cached "$binaryen" conda_install "$conda" "$binaryen" "binaryen=$BINARYEN_VERSION"
    tools=$KILN_CACHE/tools/conda-$EMSCRIPTEN_VERSION
    cached "$tools" write_wrappers "$tools" "$prefix/bin" \
        "export PATH=\"$prefix/bin:\$PATH\" EM_BINARYEN_ROOT=\"$binaryen\" EMCC_CFLAGS=\"-Wno-version-check \$EMCC_CFLAGS\""
}

emsdk_install() {
    need git git
    need python3 python3
    say "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk into $1"
    git clone --depth 1 --branch "$EMSCRIPTEN_VERSION" https://github.com/emscripten-core/emsdk "$1"
    "$1/emsdk" install "$EMSCRIPTEN_VERSION"
    "$1/emsdk" activate "$EMSCRIPTEN_VERSION"
}

use_emsdk() {
    local emsdk=$KILN_CACHE/emsdk-$EMSCRIPTEN_VERSION
    cached "$emsdk" emsdk_install "$emsdk"
    tools=$KILN_CACHE/tools/emsdk-$EMSCRIPTEN_VERSION
    cached "$tools" write_wrappers "$tools" "$emsdk/upstream/emscripten" "export EM_CONFIG=\"$emsdk/.emscripten\""
}

tools=
use_installed
[ -n "$tools" ] || use_conda
[ -n "$tools" ] || use_emsdk
echo "$tools"
