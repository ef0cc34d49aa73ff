"""The library, through cffi. Names lose their prefix: new("hit") is a graze_hit."""

from pathlib import Path
from typing import Any, Iterable

import cffi

ffi = cffi.FFI()
ffi.cdef(Path("bindings/ffi/graze_ffi.h").read_text())
graze = ffi.dlopen("libgraze.so")
NULL = ffi.NULL
ANY_DISTANCE = 3.4028234e38

# C structs hold bare pointers, and the script is short, so nothing is freed.
allocations: list[Any] = []


def allocate(c_type: str, value: Any = None) -> Any:
    allocations.append(ffi.new(c_type, value))
    return allocations[-1]


def new(struct: str, **fields: Any) -> Any:
    return allocate(f"graze_{struct} *", fields)


def column(values: Iterable[Any], c_type: str = "float") -> Any:
    return allocate(f"{c_type}[]", list(values))


def call(function: str, *arguments: Any) -> None:
    if status := getattr(graze, f"graze_{function}")(*arguments):
        raise RuntimeError(f"{function}: {ffi.string(graze.graze_status_message(status)).decode()}")


def ask(function: str, *arguments: Any) -> Any:
    """Calls a function whose last parameter is its answer, and gives that."""
    answer = allocate(ffi.typeof(getattr(graze, f"graze_{function}")).args[-1].cname)
    call(function, *arguments, answer)
    return answer[0]


def output(struct: str, capacity: int, reals: str = "") -> Any:
    """Pairs, hits or gaps, with the columns a and b and those that are named."""
    indices = {name: column([0] * capacity, "uint32_t") for name in "ab"}
    columns = {name: column([0] * capacity) for name in reals.split()}
    return new(struct, capacity=capacity, **indices, **columns)


def constant_name(enum: str, value: int) -> str:
    return str(ffi.string(ffi.cast(f"graze_{enum}", value)))
