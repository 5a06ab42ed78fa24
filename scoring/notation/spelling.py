"""The club's keyboard habits, and the one clean form that typing is reduced to."""

import re
import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Habits:
    """Conventions that change what typing means. The defaults are those of a traveler sheet."""

    drop_zero: bool = False
    american_tricks: bool = False
    french_letters: bool = False


PLAIN = Habits()

# NFKC mends full-width typing but leaves these as they are.
_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys("−‐‑‒–—", "-"),
        **dict.fromkeys("×✕✖", "X"),
        **dict.fromkeys("✓✔√", "="),
        **dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200e\u200f", ""),
        **dict(zip("♤♡♢♧❤", "♠♥♦♣♥", strict=True)),
    }
)


def normalise(text: str) -> str:
    cleaned = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).upper()
    return " ".join(cleaned.split())


def any_of(*spellings: str) -> str:
    """A pattern for any of these, the longest first."""
    return "|".join(re.escape(text) for text in sorted(spellings, key=len, reverse=True))
