"""The pack, and a deal of it (Laws 1 and 6)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

from scoring.boards import Seat
from scoring.errors import ScoringError, gettext_noop

# Suit then rank, as in "DT".
Card = str

SUITS = "SHDC"
RANKS = "AKQJT98765432"
PACK = tuple(suit + rank for suit in SUITS for rank in RANKS)
HAND_SIZE = 13
_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}
_SEATS = tuple(Seat)


def clockwise(seat: Seat, steps: int = 1) -> Seat:
    """One step reaches the left-hand opponent, and two reach partner."""
    return _SEATS[(_SEATS.index(seat) + steps) % 4]


def round_from(seat: Seat) -> list[Seat]:
    return [clockwise(seat, steps) for steps in range(4)]


@dataclass(frozen=True, slots=True)
class Hand:
    cards: frozenset[Card]

    def holding(self, suit: str) -> str:
        """The ranks held, highest first."""
        return "".join(rank for rank in RANKS if suit + rank in self.cards)

    @property
    def points(self) -> int:
        return sum(_POINTS.get(card[1], 0) for card in self.cards)

    @property
    def shape(self) -> tuple[int, ...]:
        """The lengths of spades, hearts, diamonds and clubs."""
        return tuple(len(self.holding(suit)) for suit in SUITS)

    def could_lead(self, lead: str) -> bool:
        """A lead may be a card, or only a suit."""
        return any(card.startswith(lead) for card in self.cards)


@dataclass(frozen=True, slots=True)
class Deal:
    # From North, clockwise.
    hands: tuple[Hand, ...]

    def __getitem__(self, seat: Seat) -> Hand:
        return self.hands[_SEATS.index(seat)]

    def holder(self, card: Card) -> Seat:
        return next(seat for seat in Seat if card in self[seat].cards)


def checked_deal(hands: Mapping[Seat, Iterable[Card]]) -> Deal:
    """Refuses anything but 52 different cards in four hands of 13.

    No message says who holds a card, because its reader may be about to play the board.
    """
    held = [list(hands.get(seat, ())) for seat in Seat]
    counts = Counter(card for hand in held for card in hand)
    for card, count in counts.items():
        if card not in PACK:
            raise ScoringError("no-card", gettext_noop("“%(card)s” is not a card."), card=card)
        if count > 1:
            template = gettext_noop("The %(card)s is dealt more than once.")
            raise ScoringError("card-twice", template, card=write_card(card))
    if any(len(hand) != HAND_SIZE for hand in held):
        template = gettext_noop(
            "Each hand needs 13 cards. North has %(N)s, East %(E)s, South %(S)s and West %(W)s."
        )
        sizes = {seat.value: len(hand) for seat, hand in zip(Seat, held, strict=True)}
        raise ScoringError("hand-size", template, **sizes)
    return Deal(tuple(Hand(frozenset(hand)) for hand in held))


def shuffled_deal(random: Random) -> Deal:
    """Every deal is equally likely, if `random` is as good as the operating system's."""
    pack = random.sample(PACK, len(PACK))
    return checked_deal({seat: pack[index::4] for index, seat in enumerate(Seat)})


def write_card(card: Card) -> str:
    return "♠♥♦♣"[SUITS.index(card[0])] + card[1:].replace("T", "10")
