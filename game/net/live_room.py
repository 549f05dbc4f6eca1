"""A room at work: its connections, its computers and its file. Nobody is shown a change before that is stored."""

import asyncio
import math
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.coach import hints
from game.coach.remarks import Reader
from game.coach.review import Review, first_look
from game.core.match import Match
from game.net.journal import Journal
from game.net.limits import PAUSE_SECONDS, THINKING, Limits
from game.net.peer import Peer
from game.net.protocol import (
    REACTIONS,
    Answer,
    Ask,
    Claim,
    Command,
    Computer,
    Configure,
    Hint,
    HostsRequest,
    Join,
    Leave,
    Move,
    Notice,
    React,
    Reaction,
    Refused,
    Remove,
    Request,
    Resume,
    encode,
)
from game.net.room import Room
from game.net.saved_room import Member, SavedRoom
from game.net.view import state_of
from game.players.shared_thinkers import SharedThinkers
from game.players.worker import Task
from game.sitting.sitting import Announcement, Sitting
from game.sitting.turns import Turns
from game.storage.store import as_json

WAITS_CHECK_SECONDS = 0.5
REVIEW_DELAY = 0.5  # seconds, so that a game that is followed at once by the next costs no review


class PendingHint(NamedTuple):
    at: int
    member: int
    task: Task[hints.Suggestion]


class EndedGame(NamedTuple):
    match: Match
    ended_at: float


class LiveRoom:
    def __init__(
        self, saved: SavedRoom, folder: Path, thinkers: SharedThinkers, limits: Limits, log: Callable[[str], None]
    ) -> None:
        self.peers: list[Peer] = []
        self.room = Room(saved, lambda member: bool(self._peers_of(member)), limits)
        self.is_closed = False
        self.journal = Journal(folder, saved.id)
        self._thinkers = thinkers
        self._limits = limits
        self._log = log
        # The wall clock may jump, so it tells only how long the room lay in its file.
        self._used_at = time.monotonic() - max(0.0, time.time() - saved.touched)
        self._next_waits_check = -math.inf
        self._turns: Turns | None = None
        self._turns_are_for: Sitting | None = None
        self._hint: PendingHint | None = None
        self._ended: EndedGame | None = None
        self._reviewing: Task[Review] | None = None
        self._publishing: asyncio.Task[None] | None = None
        self._has_changed = False
        self._cannot_save = False
        self._has_failed = False

    @property
    def idle_seconds(self) -> float:
        return time.monotonic() - self._used_at

    @property
    def has_expired(self) -> bool:
        is_unused = not self.peers and not self.room.saved.at
        return self.idle_seconds > (self._limits.unused_seconds if is_unused else self._limits.idle_seconds)

    def admit(self, peer: Peer, secret: str | None) -> tuple[Member, str]:
        member, secret = self.room.enter(secret)
        tabs = self._peers_of(member.id)
        if len(tabs) >= self._limits.tabs:
            self._dismiss(tabs[0], "This seat is open in too many tabs.")
        peer.member = member.id
        self.peers.append(peer)
        self._changed()
        return member, secret

    def disconnect(self, peer: Peer) -> None:
        if peer in self.peers:
            self.peers.remove(peer)
            self._changed()

    def handle(self, member: Member, request: Request) -> None:
        room = self.room
        if isinstance(request, HostsRequest) and member.id != room.saved.host:
            raise Refused("Only the host can do that.")
        match request:
            case React() if request.reaction in REACTIONS:
                return self._tell_all(encode(Reaction(member.id, request.reaction)))
            case Ask(what="hint"):
                room.ask(member, request)
                return self._ask_for_hint(member)
            case Command(what="close"):
                return self.close("The host has closed this room.")
            case Join():
                room.join(member, request)
                self._log(f"{member.name!r} {'watches' if request.place is None else 'takes a seat'}")
            case Move():
                room.move(member, request)
            case Ask():
                room.ask(member, request)
            case Configure():
                room.configure(request)
            case Computer():
                room.seat_computer(request)
            case Command():
                room.command(request)
            case Remove():
                room.remove(request.member)
                self._dismiss_member(request.member, "The host has removed you from this room.")
            case Claim():
                room.claim(member, request)
            case Answer():
                if dismissal := room.answer(request):
                    holder, reason = dismissal
                    self._dismiss_member(holder.id, reason)
            case Resume():
                room.resume(member)
            case Leave():
                room.leave(member)
            case _:
                raise Refused("That message has no use here.")
        room.saved.touched = time.time()
        self._used_at = time.monotonic()
        return self._changed()

    def poll(self, now: float) -> None:
        """One room's fault must not stop the others' computers and clocks."""
        try:
            self._poll(now)
        except Exception as error:
            if not self._has_failed:
                self._log(f"failed: {error!r}")
                self._tell_all(encode(Notice("The server met a fault in this room. If the game is stuck, start anew.")))
            self._has_failed = True

    def _poll(self, now: float) -> None:
        """Lets computers move and the clock run, while anybody is there to see it."""
        if now >= self._next_waits_check:
            self._next_waits_check = now + WAITS_CHECK_SECONDS
            if self.has_expired:
                return self.close("This room was idle for too long, and has closed.")
            if self.room.pass_time(now):
                self._changed()
        turns = self._current_turns()
        sitting = self.room.sitting
        if sitting and sitting.match.mover.is_computer:
            sitting.budget = self._thinkers.share_of(THINKING)
        if turns and (events := turns.poll(now, PAUSE_SECONDS)):
            self.room.apply_events(events)
            for notice in (event for event in events if isinstance(event, Announcement)):
                self._tell_all(encode(Notice(notice.text)))
            self._changed()
        self._review(now)
        return self._pass_on_hint()

    def close(self, reason: str) -> None:
        self.is_closed = True
        if self._turns:
            self._turns.stop()
        for peer in list(self.peers):
            self._dismiss(peer, reason)
        self._changed()

    @property
    def is_published(self) -> bool:
        return self._publishing is None or self._publishing.done()

    async def wait_until_published(self) -> None:
        if self._publishing:
            await self._publishing

    def _current_turns(self) -> Turns | None:
        sitting = self.room.sitting if self.peers else None
        if sitting is not self._turns_are_for:
            if self._turns:
                self._turns.stop()
            self._turns = Turns(sitting, self._thinkers) if sitting else None
            self._turns_are_for = sitting
        return self._turns

    def _review(self, now: float) -> None:
        """Gives a finished game the review's story and moments, once somebody has stayed to read it."""
        match = self.room.sitting.match if self.room.sitting and self.peers else None
        if self._ended and self._ended.match is not match:
            if self._reviewing:
                self._reviewing.cancel()
            self._ended = None
            self._reviewing = None
        if match is None or not match.is_over:
            return
        self._ended = self._ended or EndedGame(match, now)
        if self._reviewing is None and now >= self._ended.ended_at + REVIEW_DELAY:
            self._reviewing = self._thinkers.submit(partial(first_look, match), urgent=False)
        review = self._reviewing.result if self._reviewing else None
        if review and review is not self.room.review:
            self.room.review = review
            self.room.story = review.story
            self._changed()

    def _ask_for_hint(self, member: Member) -> None:
        assert self.room.sitting
        if self._hint is None:
            job = partial(hints.hint, self.room.sitting.match.position, self._thinkers.share_of(THINKING.share(0.5)))
            self._hint = PendingHint(self.room.saved.at, member.id, self._thinkers.submit(job))

    def _pass_on_hint(self) -> None:
        if self._hint is None:
            return
        at, member, task = self._hint
        if at != self.room.saved.at:
            task.cancel()
            self._hint = None
        elif task.done:
            for peer in self._peers_of(member):
                peer.send(encode(self._worded_hint(task.result)))
            self._hint = None

    def _worded_hint(self, suggestion: hints.Suggestion | None) -> Hint | Notice:
        if suggestion is None or self.room.sitting is None:
            return Notice("There is no hint.")
        match = self.room.sitting.match
        words = Reader.of(match, match.position.turn).words(suggestion.remark)
        return Hint(self.room.saved.at, *suggestion.cell, words)

    def _peers_of(self, member: int) -> list[Peer]:
        return [peer for peer in self.peers if peer.member == member]

    def _dismiss(self, peer: Peer, reason: str) -> None:
        self.peers.remove(peer)
        peer.dismiss(reason)

    def _dismiss_member(self, member: int, reason: str) -> None:
        for peer in self._peers_of(member):
            self._dismiss(peer, reason)

    def _tell_all(self, text: str) -> None:
        for peer in self.peers:
            if not peer.welcome:
                peer.send(text)

    def _changed(self) -> None:
        self._has_changed = True
        if self.is_published:
            self._publishing = asyncio.create_task(self._publish())

    async def _publish(self) -> None:
        """Changes that come during a write go out together with the next one."""
        while self._has_changed and not self.is_closed:
            self._has_changed = False
            turns = self._current_turns()
            peers = list(self.peers)
            state = encode(state_of(self.room, turns.seconds_left if turns else None))
            notices = list(self.room.notices)
            self.room.notices.clear()
            fault = await self.journal.add(as_json(self.room.as_saved()))
            for peer in peers:
                peer.show(state)
            if fault and not self._cannot_save:
                notices.append(f"The server cannot save ({fault}). A restart would lose this game.")
            for words in notices:
                self._tell_all(encode(Notice(words)))
            self._cannot_save = bool(fault)
        if self.is_closed:
            self.journal.remove()
