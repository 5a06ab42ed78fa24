"""The movement files that clubs already own: EBUScore, ACBLscore and Dutch."""
