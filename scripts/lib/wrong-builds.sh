# shellcheck shell=bash disable=SC2154
# For scripts/cross: flags that would give wrong results must fail to compile.

# refuses_flag WORD COMPILER FLAG...
refuses_flag() {
    refused "error.*$1" "${@:2}" -O2 -Iinclude -I. -c -o /dev/null kernels/support/float_mode.c \
        -include kernels/lanes/lanes.h
    report "${*:2} is refused"
}

check_wrong_builds() {
    local compiler flag
    for compiler in gcc clang; do
        for flag in -ffast-math -funsafe-math-optimizations -freciprocal-math -fno-signed-zeros; do
            refuses_flag fast-math "$compiler" "$flag"
        done
    done
    refuses_flag fast-math clang -fno-honor-nans
    refuses_flag fast-math clang --target=aarch64-linux-gnu -freciprocal-math
    refuses_flag x87 gcc -mfpmath=387
    refuses_flag march=x86-64-v3 gcc -DGRAZE_VARIANT=avx2
    refuses_flag march=x86-64-v4 gcc -DGRAZE_VARIANT=avx512 -march=x86-64-v3
}
