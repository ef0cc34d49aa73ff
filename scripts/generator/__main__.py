"""The program behind scripts/generate. It runs in the root of the checkout."""

import sys
from pathlib import Path

from . import c_files, listing, makers
from .api import Api
from .headers import read_headers


def outputs(api: Api) -> dict[str, str]:
    """The text of each generated file, by its path."""
    return {
        "include/graze/exported_makers.h": makers.header(api),
        "kernels/shape/exported_makers.c": makers.source(api),
        "include/graze/fixed_names.h": c_files.fixed_names(api),
        "bindings/ffi/graze_ffi.h": c_files.ffi_header(api),
        "tests/watched/functions.h": c_files.watched_functions(api),
    }


def main(arguments: list[str]) -> None:
    api = read_headers(Path("include/graze/graze.h"))
    api.functions += [makers.twin(maker) for maker in makers.makers(api)]
    if arguments == ["--list"]:
        print(*listing.lines(api), sep="\n")
        return

    stale = {
        path: text
        for path, text in outputs(api).items()
        if not Path(path).exists() or Path(path).read_text() != text
    }
    if stale and arguments == ["--check"]:
        sys.exit("These are stale; run scripts/generate:\n    " + "\n    ".join(stale))
    for path, text in stale.items():
        Path(path).write_text(text)


main(sys.argv[1:])
