"""A room as its members see it. The page knows no rules, so all that it shows is worked out here."""

from game.coach.descriptions import step_name
from game.coach.pairs import OPENS_A_WIN, last_pair_warning, move_warning
from game.coach.remarks import Reader, say
from game.coach.review import Review
from game.coach.rounds import round_account
from game.coach.tips import block_first, free_move_tip
from game.coach.wording import rematch_words
from game.core.lines import captures_on_offer, pairs_left_open, winning_cells, winning_lines
from game.core.match import Match
from game.core.modes import MARKERS, marker
from game.core.position import Position, owners_of, turn_order
from game.net.limits import THINKING
from game.net.protocol import Capturing, DecidingMoment, Game, Person, ReplayStep, Seat, State, Taken
from game.net.room import Room
from game.players.lineup import is_gentle
from game.sitting.sitting import Sitting

GAME_IDS = 1 << 16


def state_of(room: Room, seconds_left: float | None) -> State:
    saved = room.saved
    return State(
        at=saved.at,
        rules=saved.rules,
        house=saved.house,
        host=saved.host,
        seats=[_seat(room, seat) for seat in range(saved.rules.players)],
        watchers=[Person(member.id, member.name) for member in room.members.watchers],
        game=_game(room, room.sitting, seconds_left) if room.sitting else None,
        claims=room.claims.waiting,
        is_alone=room.is_alone,
        waits=room.waits,
    )


def _seat(room: Room, seat: int) -> Seat:
    place = room.seating.place_at(seat)
    player = room.seating.player_at(place)
    shown = Seat(
        marker=marker(room.saved.rules, seat),
        place=place,
        name=player.name,
        computer=player.kind if player.is_computer else None,
        face=player.face,
        wins=room.seating.occupants[place].wins,
        has_played=room.has_played(seat),
    )
    if member := room.seating.member_at(place):
        shown.member = member.id
        shown.person = member.name
        shown.is_away = not room.members.is_present(member.id)
        shown.is_ready = member.id in room.rematch.ready
        shown.may_stand_in = not player.is_computer and room.may_stand_in(member)
    return shown


def _readers(room: Room, match: Match) -> list[Reader]:
    """Returns one for each seat, and last one for a watcher. Only somebody who made a seat's moves is "you"."""
    names = Reader.of(match).names
    readers = []
    for seat, player in enumerate(match.players):
        is_own = room.has_played(seat) and not player.is_computer
        readers.append(Reader(names, seat if is_own else None))
    return [*readers, Reader(names)]


def _game(room: Room, sitting: Sitting, seconds_left: float | None) -> Game:
    match = sitting.match
    position = match.position
    series = room.seating.series
    moment = room.last_moment
    game = Game(
        moves=[[*move.cell, move.seat] for move in match.moves],
        turn=position.turn,
        seconds_left=seconds_left,
        kind=moment.kind if moment else "",
        may_undo=room.may_undo,
        draws=series.draws,
        id=match.seed % GAME_IDS,  # the whole seed would tell how the computers will choose
        board=_board(position),
        threats=list(map(list, moment.threats)) if moment else [],
        tactic=moment.tactic if moment else "",
        capturing=_capturing(match, sitting.allows_help) if match.rules.captures else None,
        is_rushed=sitting.budget.seconds < THINKING.seconds / 2,
        names=[player.name for player in match.players],
    )
    readers = _readers(room, match)
    game.warnings = [reader.words(last_pair_warning(position, reader.seat).remark) for reader in readers]
    if sitting.allows_help:
        game.dangers = [[*cell, seat] for seat in turn_order(position) for cell in winning_cells(position, seat)]
    if match.awaits_person and (match.rules.captures or any(player.is_computer for player in match.players)):
        account = round_account(match).remark
        if sitting.allows_help:
            account = block_first(match, position.turn) or free_move_tip(match, position.turn) or account
        game.account = readers[position.turn].words(account)
    if match.is_over:
        game.turn, game.winner = None, match.outcome.winner
        game.lines = [list(map(list, line)) for line in winning_lines(position)]
        game.stories = [reader.words(room.story) for reader in readers]
        game.moments = _moments(match, room.review, readers) if room.review else []
        game.story_cells = list(map(list, room.story.cells))
        if series.champion is not None:
            game.champion, game.news = game.winner, f"The match goes to {game.names[game.winner or 0]}!"
        game.onward, game.finished = rematch_words(series), next(reversed(room.saved.finished), None)
    return game


def _capturing(match: Match, allows_help: bool) -> Capturing:
    position, rules = match.position, match.rules
    taken = [
        Taken(number, [[*cell, seat] for cell, seat in zip(pair.cells, pair.seats, strict=True)], list(pair.flank))
        for number, move in list(enumerate(match.moves))[-rules.players :]
        for pair in move.pairs
    ]
    offers = [
        [*cell, seat, int(position.captured[seat] + len(pairs) >= rules.captures)]
        for seat in (turn_order(position) if allows_help else ())
        for cell, pairs in captures_on_offer(position, seat).items()
    ]
    cells = position.legal_moves() if match.awaits_person and is_gentle(match) else ()
    warned = {cell: move_warning(position, cell) for cell in cells if pairs_left_open(position, cell)}
    opening = [list(cell) for cell, warning in warned.items() if warning and warning.label == OPENS_A_WIN]
    return Capturing(list(position.captured), taken, offers, [list(cell) for cell in warned if warned[cell]], opening)


def _moments(match: Match, found: Review, readers: list[Reader]) -> list[DecidingMoment]:
    def step(title: str, position: Position, is_start: bool = False) -> ReplayStep:
        move = [] if is_start else [*position.moves[-1], turn_order(position)[-1]]
        return ReplayStep(title, _board(position), move)

    def moment(number: int) -> DecidingMoment:
        verdict, (before, after) = found.verdicts[number], match.positions[number : number + 2]
        title = say("{step}: {label}", step=step_name(match, number), label=found.label(number))
        steps = [step(f"Move {match.move_number(number)}", after)]
        steps[0].cells = list(map(list, verdict.remark.cells))
        for line in verdict.variations(before, after):
            steps += [step(line.title, position, position is line.start) for position in line.positions]
        titles, words = ([reader.words(remark) for reader in readers] for remark in (title, verdict.remark))
        return DecidingMoment(number, titles, words, steps)

    return list(map(moment, sorted(found.moments)))


def _board(position: Position) -> list[str]:
    letters, cols = MARKERS[position.rules.players], position.rules.cols
    cells = "".join(["." if seat is None else letters[seat] for seat in owners_of(position)])
    return [cells[start : start + cols] for start in range(0, len(cells), cols)]
