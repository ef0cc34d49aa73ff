"""What the headers declare, with graze_real as a float, in the order that a compiler meets it."""

from dataclasses import dataclass, field
from typing import TypeVar


@dataclass(frozen=True)
class Type:
    """`const graze_outline *const *` has the name graze_outline, is const, and has two stars."""

    name: str
    const: bool = False
    stars: tuple[str, ...] = ()  # each "*" or "*const "
    length: int | None = None  # of an array of all that

    def declare(self, name: str) -> str:
        """The C that gives `name` this type."""
        brackets = "" if self.length is None else f"[{self.length}]"
        return f"{'const ' * self.const}{self.name} {''.join(self.stars)}{name}{brackets}"


VOID = Type("void")


@dataclass(frozen=True)
class Variable:
    """A field or a parameter."""

    name: str
    type: Type

    def __str__(self) -> str:
        return self.type.declare(self.name)


@dataclass(frozen=True)
class Declaration:
    name: str
    header: str  # its file's name, such as grid.h
    line: int


D = TypeVar("D", bound=Declaration)


@dataclass(frozen=True)
class Alias(Declaration):
    type: Type


@dataclass(frozen=True)
class Enum(Declaration):
    constants: dict[str, int]


@dataclass(frozen=True)
class Struct(Declaration):
    fields: list[Variable]  # none if it is opaque


@dataclass(frozen=True)
class Function(Declaration):
    result: Type
    parameters: list[Variable]

    @property
    def parameter_list(self) -> str:
        return f"({', '.join(map(str, self.parameters)) or 'void'})"

    @property
    def argument_list(self) -> str:
        return f"({', '.join(parameter.name for parameter in self.parameters)})"

    @property
    def prototype(self) -> str:
        return self.result.declare(self.name) + self.parameter_list


@dataclass(frozen=True)
class Callback(Function):
    """A typedef of a function."""


@dataclass(frozen=True)
class Macro(Declaration):
    parameters: str  # in their brackets, or empty
    body: str


@dataclass
class Api:
    types: list[Alias | Enum | Struct | Callback] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)  # those that the library exports
    inlines: list[Function] = field(default_factory=list)
    macros: list[Macro] = field(default_factory=list)

    @property
    def structs(self) -> list[Struct]:
        return [each for each in self.types if isinstance(each, Struct) and each.fields]

    @property
    def callbacks(self) -> list[Callback]:
        return [each for each in self.types if isinstance(each, Callback)]

    def type_named(self, name: str) -> Declaration | None:
        """None for one of C's own."""
        return next((each for each in self.types if each.name == name), None)

    def split(self, header: str) -> tuple["Api", "Api"]:
        """What the other headers declare, and what that one does."""
        def part(inside: bool) -> Api:
            def kept(declarations: list[D]) -> list[D]:
                return [each for each in declarations if (each.header == header) == inside]

            types, functions = kept(self.types), kept(self.functions)
            return Api(types, functions, kept(self.inlines), kept(self.macros))

        return part(False), part(True)
