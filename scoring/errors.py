"""The error that the scoring rules raise for bad input."""


def gettext_noop(text: str) -> str:
    """Mark a sentence for the translation catalogue; the web layer translates it."""
    return text


class ScoringError(ValueError):
    """Bad input: a stable `code`, and an English `template` filled from `details`."""

    def __init__(self, code: str, template: str, **details: object) -> None:
        super().__init__(template % details)
        self.code = code
        self.template = template
        self.details = details
