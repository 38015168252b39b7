# shellcheck shell=bash
# Linters and formatters. Each takes files or folders, and with none covers the whole tree.

# select_files PATTERN PATHS...: fills the array "files" with what git tracks, or would, and matches the pattern.
select_files() {
    local pattern=$1 file
    shift
    files=()
    while IFS= read -r -d '' file; do
        if [[ $file =~ $pattern && -f $file ]]; then files+=("$file"); fi
    done < <(git ls-files -z --cached --others --exclude-standard -- "$@")
    [ ${#files[@]} -gt 0 ]
}

C_FILES='\.(c|h|cpp)$'
WEB_FILES='\.(ts|js|mjs|json|css)$'

format() {
    npm_packages .
    need clang-format-22 clang-format-22
    if select_files "$C_FILES" "$@"; then clang-format-22 -i "${files[@]}"; fi
    if select_files "$WEB_FILES" "$@"; then
        node_modules/.bin/biome check --write --no-errors-on-unmatched --linter-enabled=false "${files[@]}"
    fi
}

# tidy STANDARD FILE...: the WebAssembly build's commands mean nothing to the system's clang-tidy, so files are read as
# native code, with Emscripten's headers as a last resort.
tidy() {
    local flags=(-Isrc -Itests/unit -Iassets/engine/testing -Ibuild/generated -DKILN_DEBUG) flag
    while IFS= read -r flag; do flags+=("$flag"); done <build/native/tidy-flags.txt
    printf '%s\0' "${@:2}" |
        xargs -0 -P "$CMAKE_BUILD_PARALLEL_LEVEL" -I {} clang-tidy-22 --quiet {} -- "-std=$1" "${flags[@]}" 2>&1 |
        { grep -v ' generated\.$' || true; }
}

lint() {
    local failed=0
    npm_packages .
    if select_files "$C_FILES" "$@"; then
        say clang-format
        need clang-format-22 clang-format-22
        clang-format-22 --dry-run --Werror "${files[@]}" || failed=1
    fi
    if select_files '\.(c|cpp)$' "$@"; then
        say clang-tidy
        need clang-tidy-22 clang-tidy-22
        prepare_native
        if select_files '\.c$' "$@"; then tidy gnu23 "${files[@]}" || failed=1; fi
        if select_files '\.cpp$' "$@"; then tidy gnu++23 "${files[@]}" || failed=1; fi
    fi
    if select_files "$WEB_FILES" "$@"; then
        say Biome
        node_modules/.bin/biome check --error-on-warnings --no-errors-on-unmatched "${files[@]}" || failed=1
    fi
    if select_files '^(web|tools)/.*\.ts$' "$@"; then
        say TypeScript
        node_modules/.bin/tsc || failed=1
    fi
    if select_files '\.lua$' "$@"; then
        say luacheck
        need luacheck lua-check
        luacheck --quiet "${files[@]}" || failed=1
    fi
    if select_files '\.py$' "$@"; then
        say Pyflakes
        need pyflakes3 pyflakes3
        pyflakes3 "${files[@]}" || failed=1
    fi
    if select_files '\.sh$|^\.ci/run$' "$@"; then
        say shellcheck
        need shellcheck shellcheck
        shellcheck --external-sources "${files[@]}" || failed=1
    fi
    [ $failed = 0 ] || die "the linters found the faults above; ./build.sh format mends those of layout"
}
