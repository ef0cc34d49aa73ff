"""The program behind scripts/generate. It runs in the root of the checkout."""

import sys
from pathlib import Path

from . import c_files, csharp, javascript, listing, makers, reference
from .api import Api
from .headers import read_headers


def outputs(api: Api) -> dict[str, str]:
    """The text of each generated file, by its path."""
    core, tiled = api.split("tiled.h")
    return {
        "include/graze/exported_makers.h": makers.header(core),
        "kernels/shape/exported_makers.c": makers.source(core),
        "include/graze/fixed_names.h": c_files.fixed_names(api),
        "bindings/ffi/graze_ffi.h": c_files.ffi_header(core, "The API"),
        "bindings/ffi/graze_tiled_ffi.h": c_files.ffi_header(tiled, "What the Tiled loader adds"),
        "tests/watched/functions.h": c_files.watched_functions(core),
        "bindings/csharp/Graze/Interop/Native.g.cs": csharp.functions(api),
        "bindings/csharp/Graze/Interop/Structs.g.cs": csharp.structs(api),
        "bindings/js/src/raw.g.ts": javascript.raw_layer(core),
        **reference.pages(api),
    }


def main(arguments: list[str]) -> None:
    api = read_headers("include/graze/graze.h", "tiled/include/graze/tiled.h")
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
