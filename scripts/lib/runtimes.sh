# shellcheck shell=bash disable=SC2154
# For scripts/csharp: the native library of each of .NET's runtimes.

all_runtimes=(linux-x64 linux-arm64 win-x64 osx-arm64 osx-x64 android-arm64 android-x64)

host_runtime() {
    case $(uname -sm) in
    'Linux x86_64') echo linux-x64 ;;
    'Linux aarch64') echo linux-arm64 ;;
    *) fail "this runs only on Linux, on x86-64 or AArch64" ;;
    esac
}

# linux_library RUNTIME: prints its path. The static library lies beside it.
linux_library() {
    case $1 in
    "$host") echo "${GRAZE_LIBRARY:-$("$root/scripts/cross" --library native)}" ;;
    linux-arm64) "$root/scripts/cross" --library aarch64 ;;
    *) fail "this machine cannot build for $1" ;;
    esac
}

# gcc_for CPU
gcc_for() { if [[ $1 == arm64 ]]; then echo aarch64-linux-gnu-gcc; else echo x86_64-linux-gnu-gcc; fi; }

# link_for_android CPU OUTPUT: Linux's objects serve, since they need so little of the C library. As
# with the NDK, they link against a stub of Android's, and are aligned for pages of 16 KB.
link_for_android() {
    local gcc shared stubs=$out/android-$1
    gcc=$(gcc_for "$1")
    shared=$(linux_library "linux-$1")
    mkdir -p "$stubs"
    printf 'void %s(void) {}\n' malloc free memcmp memcpy memmove memset __stack_chk_fail |
        "$gcc" -xc - -fno-builtin -shared -nostdlib -Wl,-soname,libc.so -o "$stubs/libc.so"
    "$gcc" -shared -nostdlib -Wl,-soname,libgraze.so,--no-undefined,-z,now,-z,relro,-z,max-page-size=16384 \
        -Wl,--whole-archive "${shared%/*}/libgraze.a" -Wl,--no-whole-archive "$stubs/libc.so" -lgcc -o "$2"
}

# build_for_macos CPU OUTPUT: from the drop-in, with the headers and stubs that zig brings.
build_for_macos() {
    local folder=$out/osx-$1 cpu=x86_64
    [[ $1 == x64 ]] || cpu=aarch64
    need_packages libsimde-dev
    need_conda zig zig=0.15
    local -x ZIG_GLOBAL_CACHE_DIR=$root/build/zig/cache ZIG_LOCAL_CACHE_DIR=$root/build/zig/cache
    local zig=("$root/build/zig/bin/zig" cc -target "$cpu-macos.11.0")
    "$root/scripts/drop-in" "$folder" GRAZE_SIMD
    level_flag=-march=x86_64_v compile_drop_in "$folder" "$cpu" "${zig[@]}" "${GRAZE_MACOS_LEVEL:--O3}" -g0 -fno-sanitize=undefined \
        -fvisibility=hidden -Wall -Wextra -Werror -isystem "$(simde_alone)"
    "${zig[@]}" -shared -s -Wl,-install_name,@rpath/libgraze.dylib "$folder"/*.o -o "$2"
}

# copy_library RUNTIME FOLDER: under the name by which .NET looks for it.
copy_library() {
    local library
    mkdir -p "$2"
    case $1 in
    linux-x64 | linux-arm64) library=$(linux_library "$1") && cp -L "$library" "$2/libgraze.so" ;;
    win-x64) library=$("$root/scripts/cross" --library windows) && cp -L "$library" "$2/libgraze.dll" ;;
    osx-x64 | osx-arm64) build_for_macos "${1#*-}" "$2/libgraze.dylib" ;;
    android-x64 | android-arm64) link_for_android "${1#*-}" "$2/libgraze.so" ;;
    *) fail "$1 is not one of the runtimes: ${all_runtimes[*]}" ;;
    esac
}

# check_android CPU: there is no Android here, so glibc stands in for its C library.
check_android() {
    local folder=$out/runtimes/android-$1/native gcc runner=() stand_in=$out/android-$1/glibc
    gcc=$(gcc_for "$1")
    [[ $(readelf -d "$folder/libgraze.so" | grep -E 'NEEDED|VERNEED' | grep -o '[^ ]*$') == '[libc.so]' ]] ||
        fail "android-$1 needs more than Android's C library"
    [[ $(readelf -lW "$folder/libgraze.so" | awk '$1 == "LOAD" { print $NF }' | uniq) == 0x4000 ]] ||
        fail "android-$1 is not aligned for pages of 16 KB"

    [[ linux-$1 == "$host" ]] || runner=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
    mkdir -p "$stand_in"
    ln -sf "$("$gcc" -print-file-name=libc.so.6)" "$stand_in/libc.so"
    "$gcc" -I"$root/include" "$root/examples/first.c" "$folder/libgraze.so" \
        -Wl,--disable-new-dtags,-rpath,"$folder:$stand_in" -o "$stand_in/first"
    "${runner[@]}" "$stand_in/first" | diff "$root/examples/first.txt" - || fail "android-$1 went wrong"
}

# check_macos CPU: nothing here can run it.
check_macos() {
    local library=$out/runtimes/osx-$1/native/libgraze.dylib
    need_packages llvm
    diff <(llvm-nm -gU --format=just-symbols "$library" | sed -n 's/^_\(g\)/\1/p' | sort) \
        <(sed -n '/graze_tiled_/d; s/^function //p' "$out/listing" | sort) || fail "osx-$1 does not export the API alone"
}
