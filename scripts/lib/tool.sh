# shellcheck shell=bash
# What scripts/demo and scripts/compare share. Source it instead of common.sh.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Times are read and printed with a decimal point, whatever the user's locale.
export LC_ALL=C

# shellcheck disable=SC2034
verbs=(pairs contacts sweep)

# take_scene [FILE]: sets $scene to a file that can be read many times, and $scratch to a folder
# that goes when the script ends. --help prints the comment at the top of the script.
take_scene() {
    if [[ ${1-} == -h || ${1-} == --help ]]; then
        sed -n '2,/^$/s/^# \{0,1\}//p' "$0"
        exit 0
    fi
    (($# <= 1)) || fail "give one scene file, or none for the built-in scene"

    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    if (($# == 0)); then
        scene=$root/build/demo.csv
        mkdir -p "$root/build"
        awk -f "$root/scripts/lib/demo-scene.awk" >"$scene"
    elif [[ $1 == - || -p $1 ]]; then
        # One byte past the reader's limit is enough for it to refuse an endless stream.
        scene=$scratch/input
        head -c $((256 * 1024 * 1024 + 1)) -- "$1" >"$scene"
    else
        [[ -f $1 && -r $1 ]] || fail "cannot read the file '$1'"
        scene=$1
    fi
}

# build_tool NAME [MESON OPTION...]: builds build/NAME/tools/graze and nothing else.
build_tool() {
    local folder=$root/build/$1
    shift
    has meson || fail "meson is missing"
    [[ -x $folder/tools/graze ]] || say "Building ${folder#"$root"/}/tools/graze (the first time only)"
    configure "$folder" "$@"
    build "$folder" tools/graze
}

# median_ms OUTPUT GRAZE ARGUMENT...: runs the tool, saves what it finds, and prints its time.
median_ms() {
    local output=$1 message status=0
    shift
    message=$("$@" 2>&1 >"$output") || status=$?
    ((status == 0)) || say "${message//"$scratch/input"/standard input}"
    ((status != 0)) || printf '%s\n' "${message##*median_ms=}"
    return "$status"
}

# repeats_for MILLISECONDS GRAZE VERB: how many runs of the job on $scene take about that long.
repeats_for() {
    local once
    once=$(median_ms /dev/null "$2" "$3" --repeat 3 -- "$scene") || return
    awk -v all="$1" -v once="$once" 'BEGIN { print int(all / (once + 0.001)) + 1 }'
}

# hit_count OUTPUT: the rows below the header.
hit_count() { awk 'END { print NR - 1 }' "$1"; }
