# shellcheck shell=bash disable=SC2154
# For scripts/cross: builds that would give wrong results must fail to compile or to link.

# refused PATTERN COMMAND...: the command fails, and says why.
refused() {
    local pattern=$1 output
    shift
    ! output=$("$@" 2>&1) || fail "this should have failed: $*"
    grep -qE "$pattern" <<<"$output" || fail "no message matches '$pattern' in:"$'\n'"$output"
}

# refuses_flag FLAG WORD
refuses_flag() {
    configure_target "$folder-refused" -Dsimd=disabled -Dtests=disabled -Dc_args="$1"
    refused "error.*$2" build "$folder-refused" libgraze-scalar.a
    report "$1 is refused"
}

# link_example LIBRARY-FOLDER [FLAG]
link_example() {
    gcc -Iinclude "${@:2}" examples/firmware/shooter.c -L"$1" -lgraze -o "$1/shooter"
}

check_wrong_builds() {
    refuses_flag -ffast-math fast-math
    [[ $(uname -m) != x86_64 ]] || refuses_flag -mfpmath=387 x87

    configure_target "$folder-fixed" -Dnumbers=fixed -Dtests=disabled
    build "$folder-fixed"
    link_example "$folder"
    link_example "$folder-fixed" -DGRAZE_FIXED
    refused 'undefined.*graze_entities_init_q16' link_example "$folder" -DGRAZE_FIXED
    refused 'undefined.*graze_entities_init\b' link_example "$folder-fixed"
    report "the wrong kind of number fails to link"
}
