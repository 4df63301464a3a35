"""One table played again in this process, where a bot may print, and stop in a debugger."""

from cardcore.cardbot.faults import describe, raised
from cardcore.cardbot.tournament.directing import forfeit_in_full
from cardcore.cardbot.tournament.guard import Guard
from cardcore.cardbot.tournament.playing import Tournament
from cardcore.cardbot.tournament.schedule import Table
from cardcore.games import Move, View, write_move


def replay(tournament: Tournament, table: Table) -> None:
    """Print each move as it is made, and then any faults and the points."""
    entrants, seating = tournament.field.entrants, tournament.schedule.seating(table)
    width = max(len(entrants[bot].name) for bot in seating)
    seats = [f"Seat {seat}  {entrants[bot].name:{width}}" for seat, bot in enumerate(seating)]

    def tell(view: View, move: Move) -> None:
        hand = " ".join(card.code for card in view.hand)
        print(f"{seats[view.seat]}  {write_move(move):11}  holding {hand or 'nothing'}")

    try:
        result = tournament.play(table, Guard(), tell)
    except KeyboardInterrupt as error:
        print(describe("", raised(error)._replace(story="You stopped the replay here.")))
        raise
    for bot, (_, step) in result.forfeits.items():
        print(f"\n{forfeit_in_full(tournament, result, bot)}")
        print(f"  Its cards were played at random from move {(step or 0) + 1}.")
    print()
    for seat, points in zip(seats, result.points, strict=True):
        print(f"{seat}  scores {points}")
