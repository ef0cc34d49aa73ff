"""The raw layer of the npm package: constants, structs as wasm32 lays them out, and functions."""

import os
import re
from typing import Iterator

from .api import Alias, Api, Enum, Function, Struct, Type, Variable
from .text import file_of, wrapped

# Each of C's numbers, as DataView names it. Pointers and enums are Uint32.
NUMBERS = {
    "char": "Uint8", "uint8_t": "Uint8", "uint16_t": "Uint16", "uint32_t": "Uint32",
    "int32_t": "Int32", "size_t": "Uint32", "uint64_t": "Uint64", "float": "Float32",
}

# Structs that users see as plain objects, and which way their reals are copied. Through accessors
# that it has not inlined, an engine would box each one.
COPIED = {
    "graze_character": "From", "graze_shape": "From", "graze_event": "To", "graze_gap": "To",
    "graze_hit": "To", "graze_move_hit": "To", "graze_move_result": "To",
}
WIDTH = 120


def pascal_case(name: str) -> str:
    return name.lower().removeprefix("graze_").title().replace("_", "")


def camel_case(name: str) -> str:
    return re.sub(r"_(.)", lambda letter: letter[1].upper(), name)


def number_of(api: Api, type: Type) -> str:
    declared = api.type_named(type.name)
    if type.stars or isinstance(declared, Enum):
        return "Uint32"
    return NUMBERS[declared.type.name if isinstance(declared, Alias) else type.name]


def size_and_alignment(api: Api, type: Type) -> tuple[int, int]:
    declared = api.type_named(type.name)
    if isinstance(declared, Struct) and not type.stars:
        _, size, alignment = lay_out(api, declared)
    else:
        size = alignment = int(re.sub(r"\D", "", number_of(api, type))) // 8
    return size * (type.length or 1), alignment


def lay_out(api: Api, struct: Struct) -> tuple[list[int], int, int]:
    """The offsets of its fields, its size and its alignment."""
    offsets, end, widest = [], 0, 1
    for field in struct.fields:
        size, alignment = size_and_alignment(api, field.type)
        offsets.append(end + -end % alignment)
        end, widest = offsets[-1] + size, max(widest, alignment)
    return offsets, end + -end % widest, widest


def accessors(api: Api, field: Variable, offset: int) -> Iterator[str]:
    name, type, place = camel_case(field.name), field.type, f"this.address + {offset}"
    is_handle = type.name == "graze_body" or field.name == "body"
    is_nested = is_handle or isinstance(api.type_named(type.name), Struct)
    if type.length or (is_nested and not type.stars):
        yield f"get {name}Address() {{ return {place}; }}"
        return
    number = number_of(api, type)
    owner = "" if number == "Uint64" else "heap."
    order = "" if number in ("Uint8", "Uint64") else ", true"
    yield f"get {name}() {{ return {owner}get{number}({place}{order}); }}"
    yield f"set {name}(value) {{ {owner}set{number}({place}, value{order}); }}"


def copy_method(struct: Struct, offsets: list[int]) -> Iterator[str]:
    reals = {
        camel_case(field.name): f"this.address + {offset}"
        for field, offset in zip(struct.fields, offsets)
        if field.type == Type("graze_real")
    }
    way, names = COPIED[struct.name], " | ".join(f'"{name}"' for name in reals)
    yield f"copyReals{way}(plain: Record<{names}, number>) {{"
    for name, place in reals.items():
        if way == "To":
            yield f"    plain.{name} = heap.getFloat32({place}, true);"
        else:
            yield f"    heap.setFloat32({place}, plain.{name}, true);"
    yield "}"


def struct_class(api: Api, struct: Struct) -> Iterator[str]:
    offsets, size, _ = lay_out(api, struct)
    yield f"\nexport class C{pascal_case(struct.name)} {{"
    yield f"    static readonly size = {size};"
    yield "    constructor(public address: number) {}"
    for field, offset in zip(struct.fields, offsets):
        if not field.name.startswith("reserved"):
            yield from (f"    {line}" for line in accessors(api, field, offset))
    if struct.name in COPIED:
        yield from (f"    {line}" for line in copy_method(struct, offsets))
    yield "}"


def enum(declared: Enum) -> Iterator[str]:
    """Without the words that begin all its constants, but for one such as GRAZE_NO_OBSTACLE."""
    names = [name for name in declared.constants if not name.startswith("GRAZE_NO_")]
    shared = os.path.commonprefix(names).rpartition("_")[0]
    yield f"\nexport enum {pascal_case(declared.name)} {{"
    for name, value in declared.constants.items():
        yield f"    {pascal_case(name.removeprefix(shared))} = {value},"
    yield "}"


def method(api: Api, function: Function) -> str:
    def spell(type: Type) -> str:
        if type.name == "void" and not type.stars:
            return "void"
        return "bigint" if number_of(api, type) == "Uint64" else "number"

    parameters = ", ".join(f"{each.name}: {spell(each.type)}" for each in function.parameters)
    return wrapped(f"    {function.name}({parameters}): {spell(function.result)};", WIDTH)


def raw_layer(api: Api) -> str:
    limits = [each for each in api.macros if re.fullmatch(r"(0x[0-9A-F]+|\d+)u", each.body)]
    return file_of(
        "// Written by scripts/generate. Arrays, inner structs and handles give their addresses.",
        'import { getUint64, heap, setUint64 } from "./heap.js";\n',
        (f"export const {each.name.removeprefix('GRAZE_')} = {each.body[:-1]};" for each in limits),
        *(enum(each) for each in api.types if isinstance(each, Enum)),
        *(struct_class(api, each) for each in api.structs),
        "\nexport interface Functions {",
        (method(api, each) for each in api.functions),
        "}",
    )
