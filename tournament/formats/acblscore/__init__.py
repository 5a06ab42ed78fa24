"""ACBLscore game files. `layout` knows where things are; `reading` makes events of them."""

from tournament.formats.acblscore.reading import is_game_file, read_game_file

__all__ = ["is_game_file", "read_game_file"]
