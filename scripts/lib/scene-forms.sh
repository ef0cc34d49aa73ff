# shellcheck shell=bash
# For scripts/check-release: scene files in every form that the release took.

# with_names NAME: the plain scene with one more column, which the tool ignores.
with_names() { sed "1s/^/name,/; 2,\$s/^/$1,/" plain.csv; }

# utf16 LE|BE: standard input, after a byte-order mark.
utf16() { { printf '\xEF\xBB\xBF' && cat; } | iconv -f UTF-8 -t "UTF-16$1"; }

write_columns() {
    cat >plain.csv <<'END'
shape,x0,y0,x1,y1,r,points,dx,dy
box,0,0,40.25,4,,,,
circle,10,6.5,,,3,,5,-9
point,11.1,3.7,,,,,-2.5e1,0
segment,-3,-1,12,9.75,,,,
capsule,25,3,32,12,2.2,,,1
polygon,,,,,,14 2 22 2 22 9.5 18 5 14 9,-0.5,
END
    printf 'x,y,w,h\n0,0,4,4\n3,1.5,7,4\n' >sizes.csv
    printf 'radius,y,x,width,height\n2,0,0,,\n,1,1,3,2.5\n' >long-names.csv
    printf 'x;y;r\n0,000;0,000;1,125\n1,500;0,250;2,000\n' >three-decimals.csv
    sed 's/,*$//' plain.csv >short-rows.csv
    with_names '"a, ""b""\nc"' >ignored-column.csv
}

write_spellings() {
    sed 's/$/\r/' plain.csv >crlf.csv
    tr '\n' '\r' <plain.csv >cr.csv
    head -c -1 plain.csv >no-last-newline.csv
    tr , ';' <plain.csv >semicolons.csv
    tr , '\t' <plain.csv >tabs.csv
    tr ,. ';,' <plain.csv >decimal-commas.csv
    sed 's/[^,]*/"&"/g' plain.csv >quotes.csv
    sed 's/,/ ,\xC2\xA0/g; s/-/\xE2\x88\x92/g' plain.csv >typeset.csv
    sed '1s/^/# /; s/.*/\U&/' plain.csv >capitals.csv
    sed '1s/^/Frame 12\n\n/; 3s/^/,,,,,,,,\n\n/' plain.csv >titles.csv
}

write_encodings() {
    sed '1s/^/\xEF\xBB\xBF/' plain.csv >utf8-mark.csv
    with_names 'caf\xE9' >latin1-names.csv
    sed 's/$/\r/' tabs.csv | utf16 LE >utf16-excel.csv
    utf16 BE <typeset.csv >utf16-big-endian.csv
    with_names '\xF0\x9F\x9A\x80' | utf16 LE >utf16-emoji.csv
    with_names @ | utf16 LE | sed 's/@\x00/\x3D\xD8/' >utf16-half-emoji.csv
}

# Into the working folder, as *.csv.
write_scene_forms() {
    local -x LC_ALL=C
    write_columns
    write_spellings
    write_encodings
}
