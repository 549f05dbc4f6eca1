// A game: the players, whose turn it is, and what can be done now.

import { Board } from "./board.js";
import { litSeat, showCards } from "./cards.js";
import { button, byId, colourOf, counted, make, marker, notify, offer, speak, spot } from "./dom.js";
import facts from "./facts.js";
import * as guide from "./guide.js";
import { goalOf } from "./lobby.js";
import { Moments } from "./moments.js";
import { play } from "./sound.js";
import { playedSeat, roleOf, spokenChange, spokenMarks, storyFor, warningFor } from "./speech.js";

const REMARK_MILLISECONDS = 2500;
const WINNING_LINE_MILLISECONDS = 1800; // before the match's winner covers it
const SQUEEZES = ["tight", "tighter"]; // The style sheet makes more room for words at each.

export class Game {
  #championTimer;
  #hint = "";

  constructor(send) {
    this.send = send;
    this.board = new Board(
      (cell) => this.#move(cell),
      (cell) => this.#aim(cell),
    );
    this.moments = new Moments((isNewMove) => this.#drawReplay(isNewMove));
    for (const what of ["hint", "undo", "rematch"])
      byId(what).addEventListener("click", () => send("ask", { at: this.state.at, what }));
    for (const help of ["hint", "undo"]) byId(help).addEventListener("click", () => guide.noteHelp(this.state));
    byId("no-tips").addEventListener("click", () => {
      guide.dismiss(this.state);
      this.#draw();
    });
    byId("confirm").addEventListener("click", () => this.#move(this.board.aimed));
    byId("threats").addEventListener("click", () => {
      this.board.showsThreats = !this.board.showsThreats;
      byId("threats").setAttribute("aria-pressed", this.board.showsThreats);
      this.#draw();
    });
    byId("stand-in").addEventListener("click", () => {
      send("computer", { place: this.state.seats[this.state.game.turn].place, level: facts.usualLevel });
    });
    byId("resume-seat").addEventListener("click", () => send("resume"));
    byId("champion").addEventListener("click", () => (byId("champion").hidden = true));
    addEventListener("resize", () => this.state && this.#draw());
    byId("reactions").append(...facts.reactions.map((reaction) => button(reaction, () => send("react", { reaction }))));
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
    this.state = null;
    this.board.sent = null;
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
    if (opening.some(isAimed)) return "This opens a win.";
    return risky.some(isAimed) ? "This leaves a pair." : "";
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
    const isNew = before?.at !== state.at;
    const hadFocus = document.activeElement;
    if (isNew) {
      Object.assign(this.board, { aimed: null, sent: null, hinted: null });
      this.#hint = "";
      this.moments.stop();
    }
    guide.follow(state, this.seat);
    this.#draw();
    const isSameGame = before?.game.id === game.id;
    const story = storyFor(state, this.seat);
    if (isNew) this.#announce(isSameGame ? before : null);
    else if (story !== storyFor(before, this.seat)) speak(story, spokenMarks(game.story_cells));
    if (this.#standIn && !before?.seats[this.seat]?.computer) speak(this.#standIn);
    const isForMe = game.turn === null || game.turn === this.seat;
    if (isNew && isForMe && byId("bar").getBoundingClientRect().top < 0) scrollTo(0, 0);
    // A button that has just been used may be gone or disabled.
    if (!isSameGame || hadFocus.disabled || hadFocus.hidden) this.board.focus();
  }

  #announce(before) {
    const { game } = this.state;
    speak(...spokenChange(before, this.state, this.seat));
    if (this.#tip) speak(this.#tip.words, spokenMarks(this.#tip.cell.length ? [this.#tip.cell] : []));
    byId("champion").hidden = true;
    clearTimeout(this.#championTimer);
    if (game.champion !== null) this.#championTimer = setTimeout(() => this.#crown(), WINNING_LINE_MILLISECONDS);
    if (!before || game.moves.length <= before.game.moves.length) return;
    play(`place-${game.moves.at(-1)[2]}`);
    if (game.capturing) this.board.capture(this.state);
    if (game.tactic) this.board.acclaim(this.state);
    if (game.turn !== null) return play(game.tactic || game.kind);
    if (game.winner === null) return play("draw");
    if (this.seat >= 0 && game.winner !== this.seat) return play("loss");
    play("win");
    this.board.celebrate(this.state);
  }

  #crown() {
    if (!this.state) return;
    const { game, seats } = this.state;
    const wins = seats.map((seat) => seat.wins).sort((one, other) => other - one);
    byId("champion").replaceChildren(
      marker(seats, game.champion),
      make("strong", "", game.match_headlines.at(this.seat)),
      make("span", "", wins.join(" to ")),
      make("small", "", "Tap to see the board"),
    );
    Object.assign(byId("champion"), { hidden: false, className: colourOf(seats, game.champion) });
    play("triple threat");
    this.board.celebrate(this.state);
  }

  get #isMyTurn() {
    return this.state.game.turn === playedSeat(this.state, this.seat);
  }

  // A hint that was asked for goes first.
  get #tip() {
    return this.#isMyTurn && !this.#hint ? guide.tipFor(this.state) : undefined;
  }

  get #standIn() {
    return this.state.seats[this.seat]?.computer ? "A computer is playing for you." : "";
  }

  #drawReplay(isNewMove) {
    clearTimeout(this.#championTimer);
    byId("champion").hidden = true;
    this.#draw();
    const shown = this.moments.applied(this.state);
    if (isNewMove && shown.game.capturing?.taken.length) this.board.capture(shown);
  }

  #draw() {
    const { game } = this.state;
    const shown = this.moments.applied(this.state);
    this.moments.list(this.state, this.seat);
    byId("frame").className = colourOf(shown.seats, litSeat(shown));
    byId("frame").classList.toggle("ruled", Boolean(this.moments.step));
    this.board.tip = this.#tip;
    this.board.show(shown, playedSeat(this.state, this.seat));
    showCards(shown, this.seat);
    byId("bar").className = colourOf(shown.seats, litSeat(shown));
    byId("bar").classList.toggle("lit", this.#isMyTurn || game.turn === null);
    byId("bar").classList.toggle("replaying", Boolean(this.moments.step));
    const result = guide.isOwnWin(this.state) ? facts.ownWin : game.headlines.at(this.seat);
    const headline = this.moments.title || result;
    byId("status-words").textContent = this.board.sent ? "Sending your move" : headline;
    document.title = this.#isMyTurn ? `${headline}: Tic-Tac-Trio` : "Tic-Tac-Trio";
    this.#showWords();
    this.#showButtons();
  }

  #showWords() {
    const { game, house, rules } = this.state;
    const terms = [roleOf(this.state, this.seat), goalOf(rules)];
    if (house.first_to) terms.push(`First to ${house.first_to}`);
    if (game.draws) terms.push(counted(game.draws, "draw"));
    byId("tally").textContent = terms.join(" \u00b7 ");
    const { warning = "", news = "" } = this.#words();
    const words = byId("words");
    words.replaceChildren(make("b", "warning", warning), warning && news ? " " : "", news);
    byId("told").className = "";
    for (const squeeze of SQUEEZES) if (words.scrollHeight > words.clientHeight) byId("told").classList.add(squeeze);
  }

  // A busy server is mentioned only when there is nothing to say of the game.
  #words() {
    const { state, seat } = this;
    const { game, rules } = state;
    if (game.turn === null) return { news: this.moments.moment?.words.at(seat) ?? storyFor(state, seat) };
    if (this.#standIn) return { warning: this.#standIn };
    if (this.#risk()) return { warning: `${this.#risk()} Tap again to place.` };
    if (this.#hint) return { news: this.#hint };
    if (this.#tip) return this.#tip.is_warning ? { warning: this.#tip.words } : { news: this.#tip.words };
    const warning = warningFor(state, seat);
    const account = this.#isMyTurn ? game.account : "";
    if (warning || account) return { warning, news: account };
    if (game.is_rushed) return { news: facts.rushed };
    return {
      news: rules.captures ? "Trap two markers between two of yours to take them." : "Across, down or diagonally.",
    };
  }

  // Within a game, a button under the board is only ever enabled or disabled, so none comes under a finger.
  #showButtons() {
    const { game, seats, house, host, is_alone } = this.state;
    const mine = seats[this.seat];
    const mover = seats[game.turn];
    const isOver = game.turn === null;
    const isAlone = is_alone && Boolean(mine);
    const hasHelp = house.allows_help && mine;
    const onward = isAlone ? "Play again" : game.onward;
    offer("hint", hasHelp, this.#isMyTurn);
    offer("undo", hasHelp, game.may_undo === this.seat);
    offer("threats", hasHelp, !isOver);
    offer("confirm", mine && this.board.needsAiming, this.board.aimed);
    offer("rematch", mine && isOver, !mine?.is_ready, mine?.is_ready ? "Waiting" : onward);
    offer("no-tips", this.#tip && guide.canDismiss(this.state), true);
    offer("resume-seat", this.#standIn && !isOver, true);
    offer("stand-in", this.you === host && mover?.may_stand_in, true);
    byId("stand-in").setAttribute("aria-label", `Let a computer play for ${mover?.name}`);
    byId("actions").hidden = game.moments.length > 0 || !byId("actions").querySelector("button:not([hidden])");
    byId("reactions").hidden = isAlone;
    byId("solo").hidden = !isAlone;
  }
}
