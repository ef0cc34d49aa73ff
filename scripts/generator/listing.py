"""Every public name on a line of its own, after a word for what it is."""

from typing import Iterator

from .api import Api, Enum


def lines(api: Api) -> Iterator[str]:
    for declared in api.types:
        yield f"type {declared.name}"
        if isinstance(declared, Enum):
            yield from (f"constant {name}" for name in declared.constants)
    for struct in api.structs:
        for field in struct.fields:
            if not field.name.startswith("reserved"):
                yield f"field {struct.name}.{field.name}"
    yield from (f"function {function.name}" for function in api.functions)
    yield from (f"inline {function.prototype}" for function in api.inlines)
    yield from (f"macro {macro.name}{macro.parameters}" for macro in api.macros)
