import re

import pytest
from django.utils.translation import trans_real


@pytest.fixture
def everything_translates_to_dots(monkeypatch):
    def dots(text):
        text = text.rpartition(trans_real.CONTEXT_SEPARATOR)[2]
        return re.sub(r"%\(\w+\)[sd]|([A-Za-z])", lambda found: "•" if found[1] else found[0], text)

    catalogue = trans_real.DjangoTranslation
    monkeypatch.setattr(catalogue, "gettext", lambda self, text: dots(text))
    monkeypatch.setattr(catalogue, "ngettext", lambda self, one, many, count: dots(many))
