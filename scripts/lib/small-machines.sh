# shellcheck shell=bash disable=SC2154
# For scripts/cross: what a microcontroller's build links, and its budgets.

# binutil NAME ARGUMENT...: the target's nm or size.
binutil() { "$(setting ar | sed 's/ar$//')$1" "${@:2}"; }

flash_of() { binutil size "$1" | awk 'NR == 2 { print $1 + $2 }'; }

# Static data, with the 1 KB that the cross file sets aside for the stack.
ram_of() { binutil size "$1" | awk 'NR == 2 { print $2 + $3 }'; }

# at_most WHAT VALUE LIMIT: reports a figure, and notes if it is over its budget.
at_most() {
    [[ $2 =~ ^[1-9][0-9]*$ ]] || fail "$1 was not measured"
    if (($2 <= $3)); then
        report "$1: $2, at most $3"
    else
        report "$1: $2, OVER $3"
        over_budget=true
    fi
}

# names_none WHAT PATTERN FILE...
names_none() {
    local symbols
    symbols=$(binutil nm "${@:3}")
    ! grep -E " ($2)$" <<<"$symbols" || fail "$target links $1"
    report "no $1"
}

check_symbols() {
    local images=("$folder/examples/firmware/shooter" "${programs[@]/#/$folder/}")
    names_none malloc 'malloc|calloc|realloc|free|_?sbrk' "${images[@]}"
    [[ $verdict == fixed* ]] || return 0
    names_none 'float routine' '__aeabi_(c?[fd]|u?[il]2[fd])\w*|__\w*[sd]f([sd]i|[23])?|sqrtf?' \
        "${images[@]}" "$folder/libgraze.a"
}

check_example() {
    local shooter=$folder/examples/firmware/shooter output
    output=$(run "$shooter") || fail "the firmware example failed: $output"
    [[ $output == '108 rocks shot in 600 frames' ]] || fail "the firmware example says: $output"
    report "the firmware example: $output"
    at_most 'RAM for 64 entities, 128 pairs and the stack' "$(ram_of "$shooter")" 8192
}

# instructions CALL COUNT
instructions() { awk -v call="$1" -v count="$2" '$1 == call && $2 == count { print $3 }' <<<"$frames"; }

# stack CALL: for 64 entities.
stack() { awk -v call="$1" '$1 == call && $2 == 64 { print $4 }' <<<"$frames"; }

check_frames() {
    local frames line
    frames=$(run "$folder/bench/firmware/frames") || fail "bench/firmware/frames failed: $frames"
    report 'call   shapes  instrs stack'
    while read -r line; do report "$line"; done <<<"$frames"
    at_most 'stack for pairs' "$(stack pairs)" 1024
    at_most 'stack for contacts' "$(stack contacts)" 1024
    at_most 'stack for sweeps' "$(stack sweep)" 1536

    [[ $target == rv32 ]] || return 0
    at_most 'instructions for 32 shapes' "$(instructions pairs 32)" "$(instructions all-pairs 32)"
    at_most 'instructions for 128 shapes' "$(instructions pairs 128)" $(($(instructions all-pairs 128) / 2))
}

check_world() {
    local frames line
    frames=$(run "$folder/bench/firmware/world") || fail "bench/firmware/world failed: $frames"
    while read -r line; do report "$line"; done < <(grep -v ^memory <<<"$frames")
    at_most 'RAM for a world of 64 bodies and 128 pairs' "$(awk '/^memory/ { print $3 }' <<<"$frames")" 12288
    at_most 'stack for a step with events' "$(stack events)" 1536
    at_most 'stack for a step with bounces' "$(stack bounce)" 2048
    at_most 'stack for a swept step' "$(stack swept)" 2560
}

check_flash() {
    local smallest=$folder-core/bench/firmware/smallest
    configure_target "$folder-core" -Dfamilies=[]
    build "$folder-core" bench/firmware/smallest
    run "$smallest" || fail "$smallest failed"
    at_most 'flash for boxes, circles and the grid' "$(flash_of "$smallest")" 24576
}

# Budgets in bytes, for -Os and for the drop-in at -Og. A call belongs to the first row that matches.
stack_budgets='steps and moves of a world:^graze_(world_step|relationship_|body_(try_)?move|group_move):9216:9216
other moves, and crowds:^graze_(move|separate):6656:6656
tile maps:^graze_tile_map_:4608:4608
all other calls:^graze_:4096:4096'

# check_every_stack PROGRAM TITLE FIELD: against that field of the budgets.
check_every_stack() {
    local readings row
    build "$folder" "tests/watched/$1"
    readings=$(run "$folder/tests/watched/$1") || fail "$1 failed: $(grep -v ' ok$' <<<"$readings")"
    readings=$(sed -n 's/^stack //p' <<<"$readings" | sort -k2,2rn)
    while IFS=: read -ra row; do
        at_most "stack $2 for ${row[0]}" "$(awk -v calls="${row[1]}" '$1 ~ calls { print $2; exit }' <<<"$readings")" "${row[$3]}"
        readings=$(grep -vE "${row[1]}" <<<"$readings" || true)
    done <<<"$stack_budgets"
}

check_small_machine() {
    local over_budget=false
    build "$folder" examples/firmware/shooter bench/firmware/{frames,world}
    check_symbols
    check_example
    check_frames
    check_world
    if [[ $target == cortex-m4 ]]; then
        check_flash
        check_every_stack stack 'at -Os' 2
        check_every_stack stack-of-drop-in 'of the drop-in at -Og' 3
    fi
    ! $over_budget || fail "$target is over budget"
}
