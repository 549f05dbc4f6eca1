// A game: the players, whose turn it is, and what can be done now.

import { Board } from "./board.js";
import { button, byId, capital, counted, make, marker, notify, picture, refill, spot } from "./dom.js";
import facts from "./facts.js";
import { lastPairWarning, pips, spokenCapture } from "./pairs.js";
import { play } from "./sound.js";

const REMARK_MILLISECONDS = 2500;
const STAND_IN = "tricky";

function spokenMarks(cells) {
  return cells.map((cell) => `The marked cell is ${spot(cell)}.`).join(" ");
}

export class Game {
  #hint = "";
  #deadline = null;

  constructor(send) {
    this.send = send;
    this.board = new Board(
      (cell) => this.#move(cell),
      (cell) => this.#aim(cell),
    );
    for (const what of ["hint", "undo", "rematch"])
      byId(what).addEventListener("click", () => send("ask", { at: this.state.at, what }));
    byId("place").addEventListener("click", () => this.#move(this.board.aimed));
    byId("threats").addEventListener("click", () => {
      this.board.showsThreats = !this.board.showsThreats;
      byId("threats").setAttribute("aria-pressed", this.board.showsThreats);
      this.#draw();
    });
    byId("to-lobby").addEventListener("click", () => send("command", { what: "lobby" }));
    byId("reactions").append(...facts.reactions.map((reaction) => button(reaction, () => send("react", { reaction }))));
    setInterval(() => this.#showClock(), 250);
  }

  #move([row, col]) {
    this.send("move", { at: this.state.at, row, col });
  }

  #aim(cell) {
    this.board.aimed = cell;
    this.#draw();
    byId("spoken").textContent = `Aimed at ${spot(cell)}. Press again to place.`;
  }

  hint({ at, row, col, words }) {
    if (at !== this.state?.at) return;
    this.board.hinted = [row, col];
    this.#hint = words;
    byId("spoken").textContent = `${words} ${spokenMarks([[row, col]])}`;
    this.#draw();
  }

  react({ member, reaction }, state) {
    const seat = state.seats.findIndex((one) => one.member === member);
    const name = [...state.seats, ...state.watchers].find((one) => one.member === member)?.name || "A guest";
    if (seat < 0 || !state.game) return notify(`${name}: ${reaction}`);
    const remark = make("span", "remark", reaction);
    byId("players").children[seat].append(remark);
    byId("spoken").textContent = `${name}: ${reaction}`;
    setTimeout(() => remark.remove(), REMARK_MILLISECONDS);
  }

  show(state, you) {
    const before = this.state;
    const { game, seats } = state;
    Object.assign(this, { state, you, seat: seats.findIndex((seat) => seat.member === you) });
    this.#deadline = game.seconds_left === null ? null : performance.now() + 1000 * game.seconds_left;
    const isNew = before?.at !== state.at;
    if (isNew) [this.board.aimed, this.board.hinted, this.#hint] = [null, null, ""];
    this.#draw();
    if (isNew) this.#announce(before && game.moves.length > before.game.moves.length);
  }

  #announce(hasMoved) {
    const { game, seats } = this.state;
    const [row, col, seat] = game.moves.at(-1) ?? [];
    const feat = spokenCapture(this.state, game.moves.length - 1) || (game.kind && `${capital(game.kind)}!`);
    const move = hasMoved ? `${seat === this.seat ? "You" : seats[seat].name} played ${spot([row, col])}. ${feat}` : "";
    const news = [lastPairWarning(this.state, this.seat), this.#story(), spokenMarks(game.story_cells)];
    byId("spoken").textContent = `${move} ${this.#status()}. ${news.join(" ")}`;
    if (!hasMoved) return;
    play(`place-${seat}`);
    if (game.capturing) this.board.capture(this.state);
    if (game.turn !== null) return play(game.kind);
    const isCheered = game.winner !== null && (this.seat < 0 || game.winner === this.seat);
    play(game.winner === null ? "draw" : isCheered ? "win" : "loss");
    if (isCheered) this.board.celebrate(this.state);
  }

  #story() {
    return this.state.game.stories.at(this.seat) ?? ""; // a watcher's is the last
  }

  #status() {
    const { game, seats } = this.state;
    if (game.turn === null)
      return game.winner === null ? "Draw" : game.winner === this.seat ? "You win" : `${seats[game.winner].name} wins`;
    const mover = seats[game.turn];
    if (game.turn === this.seat) return "Your turn";
    return mover.computer ? `${mover.name} is thinking` : `${mover.name} ${mover.is_away ? "is away" : "to move"}`;
  }

  #showClock() {
    const left = Math.max(0, Math.ceil((this.#deadline - performance.now()) / 1000));
    byId("clock").textContent = this.#deadline === null ? "" : `${left} s`;
  }

  #draw() {
    const { game, seats, house, rules, host } = this.state;
    const [isOver, isMyTurn, isHost] = [game.turn === null, game.turn === this.seat, this.you === host];
    const lit = isOver ? game.winner : game.turn;
    this.board.show(this.state, this.seat);
    const cards = () => seats.map((_, seat) => this.#card(seat, lit));
    refill(byId("players"), [seats, lit, isOver, this.seat, game.capturing?.pairs], cards);
    byId("status").className = `seat-${lit} ${isMyTurn || isOver ? "lit" : ""}`;
    byId("status-words").textContent = this.#status();
    document.title = isMyTurn ? "Your turn: Tic-Tac-Trio" : "Tic-Tac-Trio";
    this.#showClock();

    const role = this.seat < 0 ? "You are watching." : `You are ${seats[this.seat].marker}.`;
    const pairs = rules.captures ? ` So do ${rules.captures} pairs: trap two markers between yours.` : "";
    const goal = `${role} ${rules.line} in a row wins.${pairs}${house.first_to ? ` First to ${house.first_to}.` : ""}`;
    const isRisky = game.capturing?.risky.some((cell) => String(cell) === String(this.board.aimed));
    const warning = isRisky ? "This leaves a pair." : this.#hint ? "" : lastPairWarning(this.state, this.seat);
    byId("words").textContent = isOver ? `${game.news} ${this.#story()}` : warning || this.#hint || goal;
    byId("words").classList.toggle("warning", Boolean(warning));
    const offer = (id, isShown, isEnabled, label) => {
      Object.assign(byId(id), { hidden: !isShown, disabled: !isEnabled }, label && { textContent: label });
    };
    const { aimed } = this.board;
    const hasHelp = house.allows_help && !isOver && this.seat >= 0;
    const isReady = seats[this.seat]?.is_ready;
    offer("hint", hasHelp, isMyTurn);
    offer("threats", hasHelp && game.capturing, true);
    offer("undo", hasHelp, game.may_undo === this.seat);
    offer("place", aimed, true, aimed && `Place at (${aimed[0] + 1}, ${aimed[1] + 1})`);
    offer("rematch", isOver && this.seat >= 0, !isReady, isReady ? "Waiting for the others" : game.onward);
    offer("to-lobby", isOver && isHost, true);
    const missing = seats.filter((seat) => isHost && seat.is_away && !seat.computer);
    refill(byId("stand-ins"), missing, () =>
      missing.map(({ name, place }) =>
        button(`Let a computer play for ${name}`, () => this.send("computer", { place, level: STAND_IN })),
      ),
    );
  }

  #card(index, lit) {
    const { game, seats, rules } = this.state;
    const seat = seats[index];
    const tally = counted(seat.wins, "win");
    const note = seat.is_away && !seat.computer ? "Away" : seat.is_ready ? "Ready" : index === this.seat ? "You" : "";
    const isOver = game.turn === null;
    const mood = index === lit ? (isOver ? "happy" : "thinking") : isOver && lit !== null ? "worried" : "calm";
    return make(
      "li",
      `card seat-${index} ${index === lit ? "lit" : ""} ${note === "Away" ? "away" : ""}`,
      marker(seats, index),
      make("span", "name", make("span", "unseen", `${seat.marker}: `), seat.name),
      seat.face ? picture("face", seat.face, `mood-${mood}`) : picture("face", "person"),
      make("small", "", note ? `${note}, ${tally}` : tally),
      game.capturing ? pips(game.capturing.pairs[index], rules.captures, isOver) : "",
    );
  }
}
