"""What is wrong with a catalogue."""

import re
from collections import Counter
from collections.abc import Collection, Iterator

from tools.catalogues.extracting import Marked
from tools.catalogues.storing import Translations

_PLACEHOLDER = re.compile(r"%\(\w+\)[-+ #0-9.]*[a-z]|%[sd]|\{\w*\}")
_MARKUP = re.compile(r"</?[a-z][^<>]*>|&#?\w+;")


def clashes(wanted: Collection[Marked]) -> list[str]:
    """A catalogue holds each string once, so it cannot have two plurals, or one and none."""
    uses = Counter((marked.context, marked.text) for marked in wanted)
    return [f"used with different plurals: {text!r}" for (_, text), n in uses.items() if n > 1]


def faults(translations: Translations, wanted: Collection[Marked]) -> Iterator[str]:
    for marked in wanted:
        each = translations.get(marked)
        if each is None:
            yield f"not in the catalogue: {marked.text!r}"
        elif not each.text:
            yield f"untranslated: {marked.text!r}"
        elif each.fuzzy:
            yield f"fuzzy: {marked.text!r}"
        elif fault := mismatch(marked, each.text):
            yield f"{fault}: {marked.text!r}"
    yield from (f"no longer used: {each.text!r}" for each in translations if each not in wanted)


def mismatch(marked: Marked, translation: str) -> str | None:
    english = marked.plural or marked.text
    if set(_PLACEHOLDER.findall(english)) != set(_PLACEHOLDER.findall(translation)):
        return "placeholders differ"
    if sorted(_MARKUP.findall(english)) != sorted(_MARKUP.findall(translation)):
        return "markup differs"
    if _is_filled_in(english) and "%" in _PLACEHOLDER.sub("", translation.replace("%%", "")):
        return "a percent sign must be doubled"
    if not _is_filled_in(english) and "%%" in translation:
        return "a percent sign must not be doubled"
    return None


def _is_filled_in(english: str) -> bool:
    return bool(re.search(r"%[%(sd]", english))
