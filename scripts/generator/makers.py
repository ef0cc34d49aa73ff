"""The exported twins of the inline makers, for callers that cannot read a C header."""

from .api import Api, Function, Struct, Type, Variable
from .text import c_file, c_header, wrapped


def makers(api: Api) -> list[Function]:
    """The inline functions that return a struct."""
    return [each for each in api.inlines if isinstance(api.type_named(each.result.name), Struct)]


def twin(maker: Function) -> Function:
    made = Variable("made", Type(maker.result.name, stars=("*",)))
    name = maker.name.replace("graze_", "graze_make_", 1)
    return Function(name, maker.header, maker.line, Type("graze_status"), [*maker.parameters, made])


def header(api: Api) -> str:
    return c_header(
        "GRAZE_EXPORTED_MAKERS_H",
        "For other languages, which cannot call inline functions: graze_make_NAME sets `made` to "
        "what graze_NAME returns. Errors: GRAZE_NULL_POINTER for `made`, or for a struct that the "
        "maker points into.",
        sorted({f'#include "{maker.header}"' for maker in makers(api)}),
        '\n#ifdef __cplusplus\nextern "C" {\n#endif\n',
        (wrapped(f"GRAZE_API {twin(maker).prototype};") for maker in makers(api)),
        "\n#ifdef __cplusplus\n}\n#endif",
    )


def definition(maker: Function) -> str:
    needed = [each.name for each in maker.parameters if each.type.name == "graze_shape"] + ["made"]
    return f"""
{wrapped(twin(maker).prototype)}
{{
    if ({" || ".join(f"!{name}" for name in needed)}) return GRAZE_NULL_POINTER;
    *made = {maker.name}{maker.argument_list};
    return GRAZE_OK;
}}"""


def source(api: Api) -> str:
    return c_file(
        "The exported twins of the inline makers.",
        '#include "graze/exported_makers.h"',
        map(definition, makers(api)),
    )
