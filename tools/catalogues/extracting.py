"""Find every string that is marked for translation."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parents[2]
_FOLDERS = ("movements", "scoring", "templates", "tournament")
# What each marking function takes first.
_MARKS = {
    "_": ("text",),
    "gettext": ("text",),
    "gettext_noop": ("text",),
    "ngettext": ("text", "plural"),
    "pgettext": ("context", "text"),
    "npgettext": ("context", "text", "plural"),
}
_LITERAL = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_TEMPLATE_CALL = re.compile(rf"\b(?:_|n?p?gettext)\({_LITERAL}(?:, ?{_LITERAL})*")


@dataclass(frozen=True)
class Marked:
    text: str
    plural: str | None = None
    context: str | None = None


def marked_strings(root: Path = ROOT) -> dict[Marked, list[str]]:
    """Each string, in the order of the source, with the files that use it."""
    found: dict[Marked, list[str]] = {}
    for folder in _FOLDERS:
        for path in sorted((root / folder).rglob("*")):
            if read := {".py": in_python, ".html": in_template}.get(path.suffix):
                for marked in dict.fromkeys(read(path.read_text(encoding="utf-8"))):
                    found.setdefault(marked, []).append(path.relative_to(root).as_posix())
    return found


def in_python(source: str) -> Iterator[Marked]:
    # Babel's own extractor reads tokens, and so misses a call inside an f-string.
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        if marked := _marked_by(call):
            yield marked


def in_template(source: str) -> Iterator[Marked]:
    # templatize leaves calls amid padding that is not Python, and doubles each percent sign.
    for call in _TEMPLATE_CALL.findall(templatize(source)):
        yield from in_python(f"{call})")


def _marked_by(call: ast.Call) -> Marked | None:
    name = getattr(call.func, "id", "") or getattr(call.func, "attr", "")
    roles = _MARKS.get(name.removesuffix("_lazy"), ())
    given = {
        role: argument.value
        for role, argument in zip(roles, call.args, strict=False)
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    }
    return Marked(**given) if roles and len(given) == len(roles) else None
