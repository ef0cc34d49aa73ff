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
quick_options=(-Dbuildtype=debug -Dsimd=disabled -Djoined=true)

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

# refused PATTERN COMMAND...: the command fails, and says why.
refused() {
    local pattern=$1 output
    shift
    ! output=$("$@" 2>&1) || fail "this should have failed: $*"
    grep -qE "$pattern" <<<"$output" || fail "no message matches '$pattern' in:"$'\n'"$output"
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

# need_conda FOLDER PACKAGE: installs in build/FOLDER what Debian lacks.
need_conda() {
    [[ ! -f $root/build/$1/installed-$2 ]] || return 0
    has micromamba || fail "this needs micromamba, to install $2 from conda-forge"
    say "Installing $2 in build/$1"
    quietly micromamba create -y -p "$root/build/$1" --override-channels -c conda-forge "$2" ||
        fail "could not install $2"
    touch "$root/build/$1/installed-$2"
}

# Prints a folder for other compilers, which must see SIMDe but no other header of this machine.
simde_alone() {
    mkdir -p "$root/build/cross/include"
    [[ -L $root/build/cross/include/simde ]] || ln -sfT /usr/include/simde "$root/build/cross/include/simde"
    echo "$root/build/cross/include"
}

# Prints a folder that holds the sources of the last release.
unpack_release() {
    local release=d4a8f14
    local folder=$root/build/released-$release
    if [[ ! -d $folder ]]; then
        git -C "$root" cat-file -e "$release^{commit}" 2>/dev/null ||
            fail "this needs the release, commit $release, in git; in a shallow clone, run: git fetch --unshallow"
        mkdir -p "$folder.part"
        git -C "$root" archive "$release" | tar -x -C "$folder.part" && mv -T "$folder.part" "$folder"
    fi
    echo "$folder"
}

# Prints the flag with which the files of tests/conformance run all their parts.
all_conformance_parts() {
    echo "-DCONFORMANCE_PARTS=$(sed -n 's/^const part \([a-z_]*\) =.*/\&\1/p' "$root"/tests/conformance/*.c | paste -sd,)"
}

# How a compiler spells a level of x86-64, but for its number.
level_flag=-march=x86-64-v

# compile_drop_in FOLDER CPU COMPILER...: an object beside each file, with the flags of docs/install.md.
compile_drop_in() {
    local source flags
    for source in "$1"/*.c; do
        case $2:${source##*/} in
        x86_64:graze_avx2.c) flags=("${level_flag}3") ;;
        x86_64:graze_avx512.c) flags=("${level_flag}4") ;;
        *) flags=() ;;
        esac
        "${@:3}" "${flags[@]}" -c "$source" -o "${source%.c}.o" || return
    done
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

# Prints a folder with the shared library, and with the Tiled loader's in tiled/. It is the build in
# GRAZE_BUILD if there is one, and otherwise a quick one.
any_libraries() {
    local folder
    folder=$(cd "$root" && realpath -m "${GRAZE_BUILD:-build/docs}")
    need_packages "${build_packages[@]}" "${tiled_packages[@]}"
    [[ -f $folder/build.ninja ]] ||
        configure "$folder" "${quick_options[@]}" -D{tests,bench,examples,tools}=disabled
    build "$folder" {libgraze,tiled/libgraze-tiled}.so."$(project_version)" || fail "could not build $folder"
    echo "$folder"
}
