"""A room as its members see it. The page knows no rules, so all that it shows is worked out here."""

from game.coach.ending import story
from game.coach.moments import moment_of
from game.coach.wording import match_news, rematch_words
from game.core.lines import winning_lines
from game.core.match import Match
from game.core.modes import marker
from game.net.protocol import Game, Person, Seat, State
from game.net.room import HOST, Room
from game.players.lineup import players_labelled
from game.sitting.series import SeriesSitting


def state_of(room: Room, seconds_left: float | None) -> State:
    saved, sitting, lineup = room.saved, room.sitting, room.lineup()

    def seat_at(seat: int) -> Seat:
        place = room.place_at(seat)
        player, member = lineup[place], room.member_at(place)
        shown = Seat(marker(saved.rules, seat), place, player.name, None, saved.computers[place], player.face)
        shown.wins = sitting.series.wins[place] if sitting else 0
        if member:
            shown.member, shown.is_away, shown.is_ready = (
                member.id,
                not room.is_present(member.id),
                member.id in room.ready,
            )
            shown.name = f"{player.name} for {member.name}" if shown.computer else member.name
        return shown

    seats = list(map(seat_at, range(saved.rules.players)))
    watchers = [Person(one.id, one.name) for one in saved.members if one.place is None and room.is_present(one.id)]
    return State(
        saved.at,
        saved.rules,
        saved.house,
        HOST,
        seats,
        watchers,
        _game(room, sitting, seconds_left) if sitting else None,
    )


def _game(room: Room, sitting: SeriesSitting, seconds_left: float | None) -> Game:
    match, series, position = sitting.match, sitting.series, sitting.match.position
    moves = [[*move.cell, move.seat] for move in match.moves]
    kind = moment_of(*match.positions[-2:]).kind if moves else ""
    game = Game(moves, position.turn, seconds_left, kind, room.may_undo, series.draws)
    if match.is_over:
        game.turn, game.winner, game.story = None, match.outcome.winner, _story(match)
        game.lines = [list(map(list, line)) for line in winning_lines(position)]
        game.news = match_news(series)[0] * (series.champion is not None)
        game.onward, game.finished = rematch_words(series), next(reversed(room.saved.finished), None)
    return game


def _story(match: Match) -> str:
    """Nobody is "you". Who came closest in a draw is left out: working it out would hold up every other room."""
    if match.outcome.winner is None:
        return "Every line was blocked in time."
    return story(Match(match.rules, players_labelled([""] * match.rules.players), moves=match.position.moves), {})
