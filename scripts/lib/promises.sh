# shellcheck shell=bash disable=SC2154
# For scripts/check-api: what users' source relies on and abidiff does not see, a line a promise.

# declared KIND: what the headers declare of that kind, as scripts/generate --list gives it.
declared() { sed -n "s/^$1 //p" <<<"$listing" | sort -u; }

# Without the version and the other macros that have no value to keep.
constant_names() {
    { declared constant && declared macro; } | sort |
        grep -vE '\(|^GRAZE_(DEFAULTS|VERSION\w*|VECTOR_PADDING)$'
}

# Each size macro at a few sizes, either side of where the formulas change.
size_expressions() {
    local macro size kind
    for macro in $(declared macro | grep -E '^\w+_(SIZE|WORDS)\('); do
        for size in 1 64 65 1000; do
            sed -E "s/\bkind\b/GRAZE_MIXED/; s/\b[a-z_]+\b/$size/g" <<<"$macro"
        done
        [[ $macro != *kind* ]] ||
            for kind in BOX CIRCLE POINT; do
                sed -E "s/\bkind\b/GRAZE_$kind/; s/\bextra_shapes\b/0/; s/\b[a-z_]+\b/64/g" <<<"$macro"
            done
    done | sort -u
}

# evaluate [FLAG]: the value of each expression on standard input.
evaluate() {
    {
        printf '#include <graze/graze.h>\n#include <graze/tiled.h>\n#include <stdio.h>\nint main(void) {\n'
        sed 's/.*/printf("%.10g\\n", (double)(&));/'
        echo '}'
    } | gcc "$@" -I"$root"{,/tiled}/include -xc - -o "$folder/values"
    "$folder/values"
}

# "value NAME FLOAT FIXED", or "size ..." for one that may shrink.
print_values() {
    { constant_names && size_expressions; } >"$folder/names"
    evaluate <"$folder/names" >"$folder/float"
    evaluate -DGRAZE_FIXED <"$folder/names" >"$folder/fixed"
    paste -d ' ' "$folder"/{names,float,fixed} | sed -E 's/^\w+_SIZE[( ]/size &/; t; s/^/value /'
}

print_options() {
    meson introspect --buildoptions "$folder" |
        jq -r '.[] | select(.section == "user") | "option \(.name)=\(.choices // ["any"] | .[])"'
}

print_promises() {
    find "$root"{,/tiled}/include -name '*.h' -printf 'header %P\n' | sort
    grep -E '^(type|field|inline) |^macro .*(\(|DEFAULTS|VERSION)' <<<"$listing" | sort -u
    print_values
    print_options
}

# broken_promises RECORDED NOW
broken_promises() {
    awk 'NR == FNR { kept[$0]; float[$2] = $3; fixed[$2] = $4; next }
         $0 in kept { next }
         $1 == "size" && $2 in float && float[$2] <= $3 && fixed[$2] <= $4 { next }
         { print $0 ($1 ~ /size|value/ && $2 in float ? ", now " float[$2] " " fixed[$2] : "") }' "$2" "$1"
}
