"""Every write, named with the director's verbs. Each runs inside `journal.change`."""
