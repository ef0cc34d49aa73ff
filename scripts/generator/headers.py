"""From headers to an Api, by the C preprocessor and pycparser."""

import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from typing import Iterator, NoReturn

from pycparser import CParser, c_ast

from .api import VOID, Alias, Api, Callback, Enum, Function, Macro, Struct, Type, Variable

STUBS = Path(__file__).parent / "stubs"

# With their guards defined, generated headers are skipped, whatever state they are in.
GENERATED_GUARDS = ["GRAZE_EXPORTED_MAKERS_H", "GRAZE_FIXED_NAMES_H"]


def read_headers(*paths: str) -> Api:
    """All that they declare or include."""
    text = preprocess("".join(f'#include "{path}"\n' for path in paths))
    api = Api(macros=list(read_macros(text)))
    for node in CParser().parse(re.sub(r"(?m)^#(define|undef) .*", "", text)).ext:
        if Path(node.coord.file).parent == STUBS:
            continue
        if isinstance(node, c_ast.Typedef):
            api.types.append(read_typedef(node))
        elif isinstance(node, c_ast.FuncDef):
            api.inlines.append(read_function(node.decl))
        else:
            api.functions.append(read_function(node))
    return api


def preprocess(source: str) -> str:
    """Without the compiler's own macros, so that the result is the same on every machine."""
    command = ["gcc", "-E", "-dD", "-undef", "-nostdinc", f"-I{STUBS}", "-Iinclude", "-"]
    command += [f"-D{guard}" for guard in GENERATED_GUARDS]
    run = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True)
    if run.returncode != 0:
        sys.exit(run.returncode)
    return run.stdout


def read_macros(text: str) -> Iterator[Macro]:
    header, line = "", 0
    for source in text.splitlines():
        if marker := re.match(r'# (\d+) "(.*)"', source):
            header, line = Path(marker[2]).name, int(marker[1])
            continue
        if macro := re.match(r"#define (GRAZE_\w+)(\(.*?\))? ?(.*)", source):
            if header.endswith(".h") and macro[3]:
                yield Macro(macro[1], header, line, macro[2] or "", macro[3])
        line += 1


def place(node: c_ast.Node) -> tuple[str, str, int]:
    return node.name, Path(node.coord.file).name, node.coord.line


def refuse(node: c_ast.Node, what: str) -> NoReturn:
    sys.exit(f"{node.coord}: the bindings cannot take {what}")


def read_integer(node: c_ast.Node) -> int:
    if not isinstance(node, c_ast.Constant):
        refuse(node, "a number that is not written out")
    return int(node.value.rstrip("uU"), 0)


def read_type(node: c_ast.Node) -> Type:
    if isinstance(node, c_ast.ArrayDecl):
        return replace(read_type(node.type), length=read_integer(node.dim))
    if isinstance(node, c_ast.PtrDecl):
        target = read_type(node.type)
        return replace(target, stars=(*target.stars, "*const " if node.quals else "*"))
    if isinstance(node, c_ast.TypeDecl):
        if isinstance(node.type, c_ast.IdentifierType):
            return Type(" ".join(node.type.names), "const" in node.quals)
        if isinstance(node.type, c_ast.Struct) and node.type.decls is None:
            return Type(node.type.name, "const" in node.quals)
    refuse(node, "a type that has no typedef")


def read_variables(nodes: list[c_ast.Node]) -> list[Variable]:
    variables = [Variable(node.name, read_type(node.type)) for node in nodes]
    return [variable for variable in variables if variable.type != VOID]


def read_function(node: c_ast.Node) -> Function:
    if not isinstance(node.type, c_ast.FuncDecl):
        refuse(node, "a declaration that is neither a typedef nor a function")
    return Function(*place(node), read_type(node.type.type), read_variables(node.type.args.params))


def read_enum(node: c_ast.Node) -> dict[str, int]:
    constants = node.values.enumerators
    if not all(constant.value for constant in constants):
        refuse(node, "a constant without a value")
    return {constant.name: read_integer(constant.value) for constant in constants}


def read_typedef(node: c_ast.Node) -> Alias | Enum | Struct | Callback:
    if isinstance(node.type, c_ast.FuncDecl):
        function = read_function(node)
        return Callback(*place(node), function.result, function.parameters)
    named = node.type.type
    if isinstance(named, c_ast.Struct):
        return Struct(*place(node), read_variables(named.decls or []))
    if isinstance(named, c_ast.Enum):
        return Enum(*place(node), read_enum(named))
    return Alias(*place(node), read_type(node.type))
