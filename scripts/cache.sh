# shellcheck shell=bash
# Messages, and the cache that every checkout shares.

KILN_CACHE=${KILN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kiln}

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# need PROGRAM PACKAGE
need() { have "$1" || die "$1 is needed: install it (the Debian package is $2) and run this again"; }

# Waits for the lock on descriptor 9, which the system drops when its holder ends. macOS has Perl but no flock(1).
lock() { perl -e 'open(my $file, ">&=", 9) or die $!; flock($file, 2) or die $!'; }

# cached DIR COMMAND...: has COMMAND fill DIR, once. One process does the work while others wait for it, and a
# folder that an interruption left without its mark is made again.
cached() {
    local dir=$1
    shift
    [ -e "$dir/.complete" ] && return
    mkdir -p "$(dirname "$dir")"
    (
        lock
        [ -e "$dir/.complete" ] && exit
        rm -rf "$dir"
        "$@" >&2
        touch "$dir/.complete"
    ) 9>"$dir.lock"
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    printf '%s\n' "$output" >&2
    return 1
}

# Prints a short name for whatever is on standard input.
fingerprint() { cksum | cut -d ' ' -f 1; }
