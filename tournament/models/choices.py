from enum import StrEnum


def choices_of(values: type[StrEnum]) -> list[tuple[str, str]]:
    """Choices from an enum that knows no Django. Its labels are in `wording`."""
    return [(value.value, value.value) for value in values]
