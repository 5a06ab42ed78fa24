"""Reads the deals in a USEBIO file."""

from xml.etree.ElementTree import Element

from tournament.formats.draft import Draft
from tournament.formats.pbn.hands import HandRecord


def read_handset(handset: Element | None, draft: Draft) -> list[HandRecord]:
    return []
