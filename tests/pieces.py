"""Pieces of a user's own, for tests in any folder."""

import kit

RAFT = kit.Piece("raft", owner_pays=lambda toll: toll // 2)
FERRY = kit.Piece("ferry", owner_pays=1, others_pay=2, paid_to="owner")
CAUSEWAY = kit.Piece("causeway", owner_pays=2, others_pay=lambda toll: max(0, toll - 3))
RULES = kit.Rules(expansions="ships", pieces=[RAFT, FERRY, CAUSEWAY])


def random_pieces(rng):
    """One to three kinds, with prices that are flat, rise with the toll or jump about."""

    def price():
        share = rng.choice([2, 3])
        return rng.choice([0, rng.randint(0, 5), lambda toll: toll // share, [rng.randint(0, 8) for _ in range(30)]])

    return [
        kit.Piece(
            name,
            each=rng.choice([0, 1, 1, 1, 2]),
            owner_pays=price(),
            others_pay=rng.choice([None, price(), price()]),
            paid_to=rng.choice(["bank", "owner"]),
        )
        for name in rng.sample(["raft", "ferry", "плот"], rng.randint(1, 3))
    ]


def with_random_pieces(position, rng):
    """The same table with such pieces, about half of them on the path."""
    position = position.with_rules(position.rules.replace(pieces=random_pieces(rng)))
    for colour in position.players:
        for piece in position.rules.pieces:
            if piece.each and position.path.gaps and rng.random() < 0.5:
                position = position.with_piece(colour, piece.name, rng.choice(position.path.gaps).last)
    return position
