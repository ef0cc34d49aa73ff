"""The comments of a header, each with the declarations that it explains."""

import re
from dataclasses import dataclass
from typing import Iterator

from .api import Declaration

COMMENT = r"/\*(?:(?!\*/).)*\*/"


@dataclass(frozen=True)
class Passage:
    """What stands between two blank lines: a comment, declarations, or both."""

    comment: str
    code: str
    declarations: list[Declaration]


def comment_text(comment: str) -> str:
    """Without its marks, and with its own indentation."""
    lines = comment.removeprefix("/*").removesuffix("*/").splitlines()
    return "\n".join(re.sub(r"^ *\* ?", "", line).rstrip() for line in lines).strip()


def paragraphs(source: str) -> Iterator[tuple[range, str]]:
    """Each with the numbers of its lines. A blank line between braces does not end one."""
    first, text = 1, ""
    for number, line in enumerate([*source.splitlines(), ""], 1):
        if line or text.count("{") > text.count("}") + text.count('extern "C"'):
            text += line + "\n"
        else:
            yield range(first, number), text
            first, text = number + 1, ""


def passages(source: str, declarations: list[Declaration]) -> Iterator[Passage]:
    """Code that declares none of these, such as that for fixed point, is left out."""
    for lines, text in paragraphs(source):
        opening = re.match(COMMENT, text, re.S)
        comment = opening[0] if opening else ""
        code = text.removeprefix(comment).strip()
        declared = sorted((d for d in declarations if d.line in lines), key=lambda d: d.line)
        is_prose = bool(comment) and (not code or lines.start == 1)
        if (declared or is_prose) and not comment.startswith("/* Not for users"):
            yield Passage(comment_text(comment), code, declared)


def members(code: str) -> Iterator[tuple[str, str]]:
    """Each line of a struct or an enum, with the comment above it or beside it."""
    body = code[code.index("{") + 1: code.rindex("}")]
    end = ";" if code.startswith("typedef struct") else r",|(?=\s*(?:/\*|\Z))"
    member = rf"\s*({COMMENT})?\s*(\w[^;/]*?)(?:{end}) *({COMMENT})?"
    for above, declaration, beside in re.findall(member, body, re.S):
        comment = f"{comment_text(beside)}{'. ' * bool(above and beside)}{comment_text(above)}"
        yield " ".join(declaration.split()), " ".join(comment.split())
