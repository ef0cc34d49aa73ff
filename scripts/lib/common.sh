# shellcheck shell=bash disable=SC2034
# What every script shares. Source it; it does not change the working folder.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Debian packages: for the library; for the Tiled loader; for the tests; and for every benchmark and example too.
build_packages=(gcc libc6-dev meson ninja-build pkg-config libsimde-dev)
tiled_packages=(libexpat1-dev libjansson-dev nettle-dev zlib1g-dev libzstd-dev)
test_packages=("${build_packages[@]}" "${tiled_packages[@]}" g++ libcriterion-dev jq)
all_packages=("${test_packages[@]}" libpng-dev libsdl2-dev
    libbox2d-dev libbullet-dev libcgal-dev libchipmunk-dev libnanoflann-dev)

# The Python that sees Debian's python3-* packages.
python=${PYTHON:-/usr/bin/python3}

# Meson options that turn on the fuzz targets, with CC=clang.
fuzz_options=('-Db_sanitize=address,undefined' -Db_lundef=false -Dc_args=-fsanitize=fuzzer-no-link)

# For checks that need a library but not its speed. One file compiles in a fraction of the time.
quick_options=(-Dbuildtype=debug -Dsimd=disabled -Dunity=on -Dunity_size=1000)

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "${0##*/}: $*"
    exit 1
}

# Prints the comment at the top of the script, and ends it.
usage() {
    sed -n '2,/^source/s/^# \{0,1\}//p' "$root/scripts/${0##*/}" >&2
    exit 2
}

has() { command -v "$1" >/dev/null; }

project_version() { sed -n "s/^project(.* version: '\([^']*\)'.*/\1/p" "$root/meson.build"; }

# Goes to an empty folder outside the checkout, which is removed when the script ends.
enter_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch"
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output status=0
    output=$("$@" 2>&1) || status=$?
    ((status == 0)) || say "$output"
    return "$status"
}

# need_packages PACKAGE...: installs those that are missing. Without apt, it can only name them.
need_packages() {
    if ! has apt-get || ! has dpkg-query; then
        say "This needs your system's equivalents of these Debian packages: $*"
        return
    fi

    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        has sudo || fail "as root, run: apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    say "Installing ${missing[*]}"
    # One broken third-party source fails the update, yet the packages may well install.
    quietly "${apt[@]}" update || true
    quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}" ||
        fail "could not install ${missing[*]}"
}

# A number that changes when a library is installed or removed.
libraries_installed() {
    { ls /usr/include /usr/local/include || true; pkg-config --list-all || true; } 2>&1 | sort | cksum
}

# configure FOLDER [MESON OPTION...]: sets up a build folder, or reuses one that has these options
# and was set up with the libraries that are here now.
configure() {
    local folder=$1 stamp=$1/configured-with
    shift
    local wanted
    wanted="$root $(libraries_installed) CC=${CC-} CFLAGS=${CFLAGS-} $*"
    [[ -f $folder/build.ninja && -f $stamp && $(<"$stamp") == "$wanted" ]] && return

    # Meson remembers earlier options, even through --wipe, unless its own notes go.
    rm -rf "$folder/meson-private" "$stamp"
    quietly meson setup "$folder" "$root" "$@" || fail "could not configure $folder"
    printf '%s\n' "$wanted" >"$stamp"
}

# build FOLDER [TARGET...]: builds the targets, or all, in silence unless it fails.
build() {
    local folder=$1
    shift
    NINJA_STATUS='[built] ' quietly ninja -C "$folder" ${GRAZE_JOBS:+-j "$GRAZE_JOBS"} "$@" 2>&1 |
        sed '/^\[built\] /d' >&2
}
