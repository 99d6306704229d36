"""What every game says of where another level would have played differently."""

from tests.support.claims.table import Table


def claims(differences, name):
    """`differences(case)` has, by move number, the level's choices and the move made.

    Where the level is random, the choices are all the legal moves.
    """
    claim = Table()

    def may_differ(c):
        return {n for n, (choices, made) in differences(c).items() if set(choices) - {made}}

    def must_differ(c):
        return {n for n, (choices, made) in differences(c).items() if made not in choices}

    @claim(
        r"(?:the (\w+) level|(mcts), in a fresh run,) would play "
        "(?:the same on|differently on {n} of) {whose} {n} moves?"
    )
    def tally(c, level, mcts, count, seat, total):
        assert (level or mcts, seat, total) == (c.query.option, c.query.seat, len(differences(c)))
        c.differing = count or 0
        return len(must_differ(c)) <= c.differing <= len(may_differ(c))

    @claim(f"`{{n}}` ({name}), in place of ({name})")
    def row(c, number, other, made):
        choices, played = differences(c)[number]
        return other != made == played and other in choices

    claim("its (first 10 )?choices", lambda c, first: bool(first) == (c.differing > 10))
    claim.fixed("""
        Each choice is from the position that really came up, so this does not say who would win.
    """)
    return claim
