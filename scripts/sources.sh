# shellcheck shell=bash
# Fetches the sources that dependencies.txt pins into the cache.

# debian_apt ARGUMENTS...: apt-get with lists of its own, so that it needs no root and leaves the system's alone.
debian_apt() {
    local state=$KILN_CACHE/apt
    apt-get -oDir::Etc::SourceList="$state/sources.list" -oDir::Etc::SourceParts="$state/parts" \
        -oDir::State::Lists="$state/lists" -oDir::Cache="$state/cache" "$@"
}

debian_update() {
    local state=$KILN_CACHE/apt mirror suite
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    [ -n "$mirror" ] || return 1
    mkdir -p "$state/parts" "$state/lists/partial" "$state/cache"
    for suite in trixie forky; do echo "deb-src $mirror $suite main"; done >"$state/sources.list"
    quietly debian_apt update
}

# from_debian DIR PACKAGE SHA256. Called as a condition, so each step checks itself.
from_debian() (
    local download=$1.download
    have apt-get || return 1
    lock
    debian_update || return 1
    rm -rf "$download" && mkdir -p "$download" "$1" && cd "$download" || return 1
    trap 'rm -rf "$download"' EXIT
    quietly debian_apt source --download-only "$2" || return 1
    sha256sum ./*.orig.tar.?z | grep -q "^$3 " || { say "Debian's $2 is no longer the pinned version" && return 1; }
    tar -xf ./*.orig.tar.?z -C "$1" --strip-components 1 --no-same-owner --exclude '*/test/models*' || return 1
    # RapidJSON's last release no longer compiles without Debian's patches.
    [ "${2%/*}" = rapidjson ] || return 0
    tar -xf ./*.debian.tar.?z -C "$1" --no-same-owner || return 1
    grep '^[^#]' "$1/debian/patches/series" | while read -r name _; do
        patch -s -d "$1" -p1 <"$1/debian/patches/$name" || exit 1
    done
) 9>"$KILN_CACHE/apt.lock"

# from_upstream DIR URL TAG
from_upstream() {
    rm -rf "$1" && git init -q "$1" && git -C "$1" fetch --depth 1 "$2" "$3" && git -C "$1" checkout -q FETCH_HEAD
}

# fetch_source DIR PACKAGE SHA256 URL TAG
fetch_source() {
    say "Fetching $(basename "$1")"
    from_debian "$1" "$2" "$3" || from_upstream "$1" "$4" "$5" ||
        die "$(basename "$1") could be fetched neither from Debian ($2) nor from $4 ($5)"
}

# Fetches whatever is missing, and prints each library's folder as a CMake variable: lua_SOURCE and so on.
fetch_sources() {
    local name version package sha256 url tag dir
    while read -r name version package sha256 url tag <&3; do
        dir=$KILN_CACHE/sources/$name-$version
        cached "$dir" fetch_source "$dir" "$package" "$sha256" "$url" "$tag"
        echo "set(${name}_SOURCE \"$dir\")"
    done 3< <(grep '^[^#]' scripts/dependencies.txt)
}
