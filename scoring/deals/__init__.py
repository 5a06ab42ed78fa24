"""The cards: deals, the auction, the play, and par."""
