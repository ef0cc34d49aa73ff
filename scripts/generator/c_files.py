"""The generated headers, but for that of makers.py."""

import re
import sys
from typing import Iterator

from .api import VOID, Alias, Api, Callback, Enum, Function, Struct
from .text import c_file, c_header, wrapped


def fixed_names(api: Api) -> str:
    return c_header(
        "GRAZE_FIXED_NAMES_H",
        "In fixed point every function has another name, so that a program compiled for one kind "
        "of number cannot link with a library built for the other.",
        "#ifdef GRAZE_FIXED",
        sorted(f"#define {function.name} {function.name}_q16" for function in api.functions),
        "#endif",
    )


def ffi_type(declared: Alias | Enum | Struct | Callback) -> str:
    name = declared.name
    if isinstance(declared, Alias):
        return f"typedef {declared.type.declare(name)};"
    if isinstance(declared, Callback):
        return wrapped(f"typedef {declared.prototype};")
    if isinstance(declared, Enum):
        constants = (f"    {each} = {value}" for each, value in declared.constants.items())
        return f"typedef enum {name} {{\n" + ",\n".join(constants) + f"\n}} {name};"
    fields = "".join(f"    {field};\n" for field in declared.fields)
    return f"typedef struct {name} {name};" + (f"\nstruct {name} {{\n{fields}}};" if fields else "")


def ffi_limits(api: Api) -> Iterator[str]:
    for macro in api.macros:
        if number := re.fullmatch(r"(0x[0-9A-F]+|\d+)[uU]?", macro.body):
            yield f"enum {{ {macro.name} = {number[1]} }};"


def ffi_header(api: Api, title: str) -> str:
    return c_file(
        f"{title}, in floats and without the preprocessor or inline functions, for LuaJIT's "
        "ffi.cdef, Python's cffi and their kin. The C headers explain it.",
        "",
        ffi_limits(api),
        ("\n" + ffi_type(declared) for declared in api.types),
        "",
        (wrapped(f"{function.prototype};") for function in api.functions),
    )


FAMILY_OF_HEADER = {"outline.h": "HAS_CONVEX", "pixel_mask.h": "HAS_SPRITES"}
WATCHED_CALLBACKS = {"graze_event_callback", "graze_job", "graze_parallel_for"}


def watched_function(function: Function) -> str:
    descs = [each for each in function.parameters if each.type.name == "graze_relationship_desc"]
    prepare = " ".join(f"WATCH_CALLBACK_OF({desc.name});" for desc in descs)
    macro = "PROCEDURE" if function.result == VOID else "FUNCTION"
    result = function.result.declare("").strip()
    row = wrapped(
        f"{macro}({function.name}, {result}, {function.parameter_list}, "
        f"{function.argument_list}, {prepare})"
    )
    family = FAMILY_OF_HEADER.get(function.header)
    return f"#if {family}\n{row}\n#endif" if family else row


def watched_functions(api: Api) -> str:
    for callback in api.callbacks:
        if callback.name not in WATCHED_CALLBACKS:
            sys.exit(f"tests/watched/watch.c must learn to watch a {callback.name}")
    return c_file(
        "For wrappers.c and meson.build: each exported function's name, result, parameters and "
        "arguments, and what to do before it is called.",
        map(watched_function, api.functions),
    )
