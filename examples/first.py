"""Which bullets hit which enemies, and how deep? This is first.c for cffi and numpy.

Usage: python3 first.py [PATH OF graze_ffi.h]
"""

import sys
from pathlib import Path
from typing import Any

import cffi
import numpy as np
from numpy.typing import NDArray

ffi = cffi.FFI()
header = sys.argv[1] if len(sys.argv) > 1 else "/usr/local/share/graze/graze_ffi.h"
ffi.cdef(Path(header).read_text())
graze = ffi.dlopen("graze")


def check(status: int) -> None:
    if status != graze.GRAZE_OK:
        raise RuntimeError(ffi.string(graze.graze_status_message(status)).decode())


def column(array: NDArray[Any]) -> Any:
    """Graze uses the array in place. Another type, or a slice with gaps, raises an error."""
    return ffi.from_buffer({"float32": "float[]", "uint32": "uint32_t[]"}[array.dtype.name], array)


# Each row of these is a column for Graze. A view does not keep them alive.
circles = np.array([[8, 50, 115], [20, 50, 33], [4, 4, 5]], np.float32)
boxes = np.array([[10, 100], [10, 0], [40, 130], [40, 32]], np.float32)
pairs, contacts = np.empty((2, 8), np.uint32), np.empty((3, 8), np.float32)

bullets, enemies = ffi.new("graze_shapes *"), ffi.new("graze_shapes *")
hits = ffi.new("graze_hits *")
check(graze.graze_make_circles(*map(column, circles), 3, bullets))
check(graze.graze_make_boxes(*map(column, boxes), 2, enemies))
check(graze.graze_make_hits_into(*map(column, pairs), 8, hits))
hits.depth, hits.nx, hits.ny = map(column, contacts)

created = ffi.new("graze_workspace **")
check(graze.graze_workspace_create(1000, created))
workspace = ffi.gc(created[0], graze.graze_workspace_destroy)
options = ffi.new("graze_options *", {"sorted": 1})
check(graze.graze_find_contacts(workspace, bullets, enemies, options, hits))

for (bullet, enemy), (depth, nx, ny) in zip(pairs.T[: hits.count], contacts.T):
    print(f"bullet {bullet} hits enemy {enemy}: depth {depth:g}, normal ({nx:g}, {ny:g})")
