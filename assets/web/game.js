// A game: the players, whose turn it is, and what can be done now.

import { Board } from "./board.js";
import {
  button,
  byId,
  capital,
  counted,
  make,
  marker,
  nameTag,
  notify,
  offer,
  picture,
  refill,
  speak,
  spot,
} from "./dom.js";
import facts from "./facts.js";
import { Moments } from "./moments.js";
import { pips } from "./pairs.js";
import { play } from "./sound.js";
import { isOwnWin, roleOf, spokenChange, spokenMarks, statusOf, storyFor, warningFor } from "./speech.js";

const REMARK_MILLISECONDS = 2500;
const WINNING_LINE_MILLISECONDS = 1800; // before the match's winner covers it
const TWO_LINES = 76; // letters; longer words take the tally's line too
const MOST_LETTERS = 115; // past them, a warning stands alone
const STAND_IN = "tricky";

export class Game {
  #championTimer;
  #hint = "";
  #deadline = null;

  constructor(send) {
    this.send = send;
    this.board = new Board(
      (cell) => this.#move(cell),
      (cell) => this.#aim(cell),
    );
    this.moments = new Moments(() => this.#draw(), speak);
    for (const what of ["hint", "undo", "rematch"])
      byId(what).addEventListener("click", () => send("ask", { at: this.state.at, what }));
    byId("place").addEventListener("click", () => this.#move(this.board.aimed));
    byId("threats").addEventListener("click", () => {
      this.board.showsThreats = !this.board.showsThreats;
      byId("threats").setAttribute("aria-pressed", this.board.showsThreats);
      this.#draw();
    });
    byId("stand-in").addEventListener("click", () => {
      send("computer", { place: this.state.seats[this.state.game.turn].place, level: STAND_IN });
    });
    byId("champion").addEventListener("click", () => (byId("champion").hidden = true));
    addEventListener("resize", () => this.state && this.#draw());
    byId("reactions").append(...facts.reactions.map((reaction) => button(reaction, () => send("react", { reaction }))));
    setInterval(() => this.#showClock(), 250);
  }

  #move([row, col]) {
    Object.assign(this.board, { sent: [row, col], aimed: null });
    this.sendAgain();
    this.#draw();
    this.board.focus();
  }

  // Repeats an unanswered move on a new connection.
  // That is safe: if the move did arrive, the game has moved on, and the server refuses it.
  sendAgain() {
    const [row, col] = this.board.sent ?? [];
    if (this.board.sent) this.send("move", { at: this.state.at, row, col });
  }

  giveUpSending() {
    this.board.sent = null;
    if (this.state) this.#draw();
  }

  forget() {
    this.state = this.board.sent = null;
    this.moments.stop();
    document.title = "Tic-Tac-Trio";
  }

  #aim(cell) {
    this.board.aimed = cell;
    this.#draw();
    speak(`Aimed at ${spot(cell)}.`, this.#risk(), "Press again to place.");
  }

  #risk() {
    const isAimed = (cell) => String(cell) === String(this.board.aimed);
    const { risky = [], opening = [] } = this.state.game.capturing ?? {};
    return opening.some(isAimed) ? "This opens a win." : risky.some(isAimed) ? "This leaves a pair." : "";
  }

  hint({ at, row, col, words }) {
    if (at !== this.state?.at) return;
    this.board.hinted = [row, col];
    this.#hint = words;
    speak(words, spokenMarks([[row, col]]));
    this.#draw();
  }

  react({ member, reaction }, state) {
    const seat = state.seats.findIndex((one) => one.member === member);
    const name = [...state.seats, ...state.watchers].find((one) => one.member === member)?.name || "A guest";
    if (seat < 0 || !state.game) return notify(`${name}: ${reaction}`);
    const remark = make("span", "remark", reaction);
    byId("players").children[seat].append(remark);
    speak(`${name}: ${reaction}`);
    setTimeout(() => remark.remove(), REMARK_MILLISECONDS);
  }

  show(state, you) {
    const before = this.state;
    const { game, seats } = state;
    Object.assign(this, { state, you, seat: seats.findIndex((seat) => seat.member === you) });
    this.#deadline = game.seconds_left === null ? null : performance.now() + 1000 * game.seconds_left;
    const isNew = before?.at !== state.at;
    const hadFocus = document.activeElement;
    if (isNew) [this.board.aimed, this.board.sent, this.board.hinted, this.#hint] = [null, null, null, ""];
    if (isNew) this.moments.stop();
    this.#draw();
    const isSameGame = before?.game.id === game.id;
    const story = storyFor(state, this.seat);
    if (isNew) this.#announce(isSameGame ? before : null);
    else if (story !== storyFor(before, this.seat)) speak(story, spokenMarks(game.story_cells));
    const isForMe = game.turn === null || game.turn === this.seat;
    if (isNew && isForMe && byId("bar").getBoundingClientRect().top < 0) scrollTo(0, 0);
    // A button that has just been used may be gone or disabled.
    if (!isSameGame || hadFocus.disabled || hadFocus.hidden) this.board.focus();
  }

  #announce(before) {
    const { game } = this.state;
    speak(...spokenChange(before, this.state, this.seat));
    byId("champion").hidden = true;
    clearTimeout(this.#championTimer);
    if (game.champion !== null) this.#championTimer = setTimeout(() => this.#crown(), WINNING_LINE_MILLISECONDS);
    if (!before || game.moves.length <= before.game.moves.length) return;
    play(`place-${game.moves.at(-1)[2]}`);
    if (game.capturing) this.board.capture(this.state);
    if (game.tactic) this.board.acclaim(this.state);
    if (game.turn !== null) return play(game.tactic || game.kind);
    const isCheered = game.winner !== null && (this.seat < 0 || game.winner === this.seat);
    play(game.winner === null ? "draw" : isCheered ? "win" : "loss");
    if (isCheered) this.board.celebrate(this.state);
  }

  #crown() {
    if (!this.state) return;
    const { game, seats } = this.state;
    const wins = seats.map((seat) => seat.wins).sort((one, other) => other - one);
    byId("champion").replaceChildren(
      marker(seats, game.champion),
      make("strong", "", isOwnWin(seats, game.champion, this.seat) ? "You win the match!" : game.news),
      make("span", "", wins.join(" to ")),
      make("small", "", "Tap to see the board"),
    );
    Object.assign(byId("champion"), { hidden: false, className: `seat-${game.champion}` });
    play("triple threat");
    this.board.celebrate(this.state);
  }

  #showClock() {
    const left = Math.max(0, Math.ceil((this.#deadline - performance.now()) / 1000));
    byId("clock").textContent = this.#deadline === null ? "" : `${left} s`;
  }

  #draw() {
    const { game, seats, house, rules, host } = this.state;
    const [isOver, isMyTurn, isHost] = [game.turn === null, game.turn === this.seat, this.you === host];
    const lit = isOver ? game.winner : game.turn;
    this.board.show(this.moments.applied(this.state), this.seat);
    this.moments.list(this.state, this.seat);
    byId("frame").className = `seat-${lit}`;
    const cards = () => seats.map((_, seat) => this.#card(seat, lit));
    refill(byId("players"), [seats, lit, isOver, this.seat, game.capturing?.pairs], cards);
    byId("bar").className = `seat-${lit} ${isMyTurn || isOver ? "lit" : ""}`;
    byId("status-words").textContent = this.board.sent
      ? "Sending your move"
      : (this.moments.step?.title ?? statusOf(this.state, this.seat));
    document.title = isMyTurn ? "Your turn: Tic-Tac-Trio" : "Tic-Tac-Trio";
    this.#showClock();

    const goal = `${rules.line} in a row${rules.captures ? ` or ${rules.captures} pairs` : ""}`;
    const tally = [house.first_to && `First to ${house.first_to}`, game.draws && counted(game.draws, "draw")];
    byId("tally").textContent = [roleOf(this.state, this.seat), goal, ...tally].filter(Boolean).join(" \u00b7 ");
    const [warning, news] = this.#words();
    byId("told").classList.toggle("long", (warning + news).length > TWO_LINES);
    byId("words").replaceChildren(make("b", "warning", warning), warning && news ? " " : "", news);

    // Within a game, a button under the board is only ever enabled or disabled, so none comes under a finger.
    const hasHelp = house.allows_help && this.seat >= 0;
    const isAlone = this.state.is_alone && this.seat >= 0;
    const [isReady, mover] = [seats[this.seat]?.is_ready, seats[game.turn]];
    offer("hint", hasHelp, isMyTurn);
    offer("undo", hasHelp, game.may_undo === this.seat);
    offer("threats", hasHelp, !isOver);
    offer("place", this.board.needsAiming && this.seat >= 0, this.board.aimed);
    offer("rematch", isOver && this.seat >= 0, !isReady, isReady ? "Waiting" : isAlone ? "Play again" : game.onward);
    offer("stand-in", isHost && mover?.is_away && !mover.computer, true);
    byId("stand-in").setAttribute("aria-label", `Let a computer play for ${mover?.name}`);
    byId("actions").hidden = !byId("actions").querySelector("button:not([hidden])");
    byId("reactions").hidden = isAlone;
    byId("solo").hidden = !isAlone;
  }

  // A warning, and other words.
  #words() {
    const { state, seat } = this;
    const { game, rules } = state;
    if (game.turn === null) return ["", this.moments.moment?.words.at(seat) ?? storyFor(state, seat)];
    if (this.#risk()) return [`${this.#risk()} Tap again to place.`, ""];
    if (this.#hint) return ["", this.#hint];
    const warning = warningFor(state, seat);
    const rule = rules.captures ? "Trap two markers between two of yours to take them." : "Across, down or diagonally.";
    const news = [game.turn === seat && game.account, game.is_rushed && facts.rushed].filter(Boolean).join(" ");
    if (warning && (warning + news).length > MOST_LETTERS) return [warning, ""];
    return [warning, news || (warning ? "" : rule)];
  }

  #card(index, lit) {
    const { game, seats, rules } = this.state;
    const seat = seats[index];
    const tally = counted(seat.wins, "win");
    const who = index === this.seat ? "You" : seat.computer ? capital(seat.computer) : "";
    const note = seat.is_away && !seat.computer ? "Away" : seat.is_ready ? "Ready" : who;
    const isOver = game.turn === null;
    const mood = index === lit ? (isOver ? "happy" : "thinking") : isOver && lit !== null ? "worried" : "calm";
    return make(
      "li",
      `card seat-${index} ${index === lit ? "lit" : ""} ${note === "Away" ? "away" : ""}`,
      marker(seats, index),
      make("span", "unseen", `${seat.marker}: `),
      nameTag(seat.name),
      seat.face ? picture("face", seat.face, `mood-${mood}`) : picture("face", "pawn", `mood-${mood}`),
      make("small", "", note ? `${note}, ${tally}` : tally),
      game.capturing ? pips(game.capturing.pairs[index], rules.captures, isOver) : "",
    );
  }
}
