"""A room as its members see it. The page knows no rules, so all that it shows is worked out here."""

from functools import partial

from game.activity.plain import reader_for
from game.activity.teaching import caption_of
from game.activity.view import TableView
from game.coach.guide import tips_for
from game.coach.pairs import OPENS_A_WIN, move_warning
from game.coach.wording import rematch_words
from game.core.lines import captures_on_offer, pairs_left_open, winning_cells
from game.core.match import Match
from game.core.modes import marker, shape
from game.core.player import Player
from game.core.position import Position, pairs_needed, turn_order
from game.net.limits import THINKING
from game.net.protocol import Capturing, CellNote, Game, GuideTip, Participant, Person, Seat, State
from game.net.replay import board_rows, deciding_moments, lines_of, pairs_taken_by
from game.net.room import Room
from game.net.room_table import room_table
from game.players.lineup import is_gentle
from game.sitting.sitting import Sitting

GAME_IDS = 1 << 16


def state_of(room: Room, seconds_left: float | None) -> State:
    saved = room.saved
    seats = [_seat(room, seat) for seat in range(saved.rules.players)]
    return State(
        at=saved.at,
        rules=saved.rules,
        house=saved.house,
        host=saved.host,
        seats=seats,
        watchers=[Person(member.id, member.name) for member in room.members.watchers],
        game=_game(room, room.sitting, seats, seconds_left) if room.sitting else None,
        claims=room.claims.waiting,
        is_alone=room.is_alone,
        waits=room.waits,
    )


def _participant(player: Player) -> Participant:
    return Participant(player.name, player.kind if player.is_computer else None, player.face)


def _seat(room: Room, seat: int) -> Seat:
    place = room.seating.place_at(seat)
    player = room.seating.player_at(place)
    shown = Seat(
        marker=marker(room.saved.rules, seat),
        place=place,
        name=player.name,
        computer=_participant(player).computer,
        face=player.face,
        wins=room.seating.occupants[place].wins,
        has_played=room.has_played(seat),
        shape=shape(room.saved.rules, seat, room.seating.rotation),
    )
    if member := room.seating.member_at(place):
        shown.member = member.id
        shown.person = member.name
        shown.is_away = not room.members.is_present(member.id)
        shown.is_ready = member.id in room.rematch.ready
        shown.may_stand_in = not player.is_computer and room.may_stand_in(member)
    return shown


def _game(room: Room, sitting: Sitting, seats: list[Seat], seconds_left: float | None) -> Game:
    match = sitting.match
    position = match.position
    moment = room.last_moment
    game = Game(
        moves=[[*move.cell, move.seat] for move in match.moves],
        turn=position.turn,
        seconds_left=seconds_left,
        kind=moment.kind if moment else "",
        may_undo=room.may_undo,
        draws=room.seating.draws,
        id=match.seed % GAME_IDS,  # the whole seed would tell how the computers will choose
        board=board_rows(position),
        threats=list(map(list, moment.threats)) if moment else [],
        tactic=moment.tactic if moment else "",
        capturing=_capturing(match, sitting.allows_help) if match.rules.captures else None,
        is_rushed=sitting.budget.seconds < THINKING.seconds / 2,
        players=list(map(_participant, match.players)),
    )
    if sitting.allows_help:
        game.dangers = [[*cell, seat] for seat in turn_order(position) for cell in winning_cells(position, seat)]
    views = _views(room, sitting, seats)
    game.headlines = [view.headline or view.turn for view in views]
    game.statuses = [[seat.status for seat in view.seats] for view in views]
    if match.is_over:
        _add_ending(game, room, match, views)
    else:
        game.warnings = [view.caption.words for view in views]
        game.account = views[position.turn].account.words
        game.tips = _tips(match) if room.is_alone and sitting.allows_help else []
    return game


def _views(room: Room, sitting: Sitting, seats: list[Seat]) -> list[TableView]:
    """Returns one for each seat, and last a watcher's. That one also serves for a seat in which nobody reads."""
    view_from = partial(room_table, sitting.match, seats, story=room.story)
    watchers_view = view_from(None)
    views = [view_from(seat) if shown.member else watchers_view for seat, shown in enumerate(seats)]
    return [*views, watchers_view]


def _add_ending(game: Game, room: Room, match: Match, views: list[TableView]) -> None:
    series = room.seating.series
    readers = [reader_for(match, view.own_seats) for view in views]
    game.turn = None
    game.winner = match.outcome.winner
    game.lines = lines_of(match.position)
    game.stories = [view.caption.words for view in views]
    game.warnings = [""] * len(views)
    game.story_cells = list(map(list, views[-1].caption.cells))
    game.onward = rematch_words(series)
    game.finished = room.saved.finished[-1]
    if room.review:
        game.moments = deciding_moments(match, room.review, readers)
    if series.champion is not None and game.winner is not None:
        game.champion = game.winner
        game.news = f"The match goes to {game.players[game.winner].name}!"
        game.match_headlines = ["You win the match!" if one.seat == game.winner else game.news for one in readers]


def _capturing(match: Match, allows_help: bool) -> Capturing:
    position = match.position
    capturing = Capturing(list(position.captured), taken=[], offers=[], risky=[])
    for index, move in list(enumerate(match.moves))[-match.rules.players :]:
        capturing.taken += pairs_taken_by(move, index)
    if allows_help:
        capturing.offers = _offers(position)
    if match.awaits_person and is_gentle(match):
        for cell in position.legal_moves():
            if pairs_left_open(position, cell) and (warning := move_warning(position, cell)):
                capturing.risky.append(list(cell))
                if warning.label == OPENS_A_WIN:
                    capturing.opening.append(list(cell))
    return capturing


def _offers(position: Position) -> list[list[int]]:
    offers = []
    for seat in turn_order(position):
        for cell, pairs in captures_on_offer(position, seat).items():
            would_win = len(pairs) >= pairs_needed(position, seat)
            offers.append([*cell, seat, int(would_win)])
    return offers


def _tips(match: Match) -> list[GuideTip]:
    """The page knows how often its person has won, and takes the tip for that."""
    reader = reader_for(match, match.human_seats)
    tips = []
    for degree, tip in tips_for(match).items():
        caption = caption_of(tip, reader)
        notes = [CellNote(*cell, word) for cell, word in caption.notes]
        tips.append(GuideTip(degree.value, caption.words, list(tip.cell or ()), notes, tip.is_warning, tip.is_help))
    return tips
