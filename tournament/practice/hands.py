"""The demo's hand records, and what their cards are worth."""

from scoring import Contract, Doubling
from scoring.deals.par import CELLS, Makeable
from tournament import home
from tournament.actions.hands.deals import load_deals
from tournament.formats.pbn.hands import read_hands
from tournament.models import Event
from tournament.practice.play import Deal
from tournament.queries.hands.sets import session_key


def load_demo_hands(event: Event) -> dict[int, Deal]:
    """Gives the event its deals, and says what the tables should tend to bid on each."""
    hands = read_hands((home.bundled("fixtures") / "demo_hands.pbn").read_bytes()).boards
    load_deals(event, None, session_key(1), hands)
    return {hand.number: _best_contract(hand.makeable) for hand in hands if hand.makeable}


def _best_contract(makeable: Makeable) -> Deal:
    def score(cards: Deal) -> int:
        tricks = int(cards.tricks)
        # Most of a club stops short of a slam that needs perfect play.
        level = max(1, min(5, tricks - 6))
        contract = Contract(level, cards.strain, Doubling.UNDOUBLED, cards.declarer)
        return contract.declarer_score(tricks, vulnerable=False)

    return max((Deal(*cell, makeable.tricks(*cell) or 0) for cell in CELLS), key=score)
