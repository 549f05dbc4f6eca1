// A game: the players, whose turn it is, and what can be done now.

import { Board } from "./board.js";
import { button, byId, capital, make, marker, notify, picture, refill } from "./dom.js";
import facts from "./facts.js";
import { play } from "./sound.js";

const REMARK_MILLISECONDS = 2500;
const STAND_IN = "tricky";

function spokenMarks(cells) {
  return cells.map(([row, col]) => `The marked cell is row ${row + 1}, column ${col + 1}.`).join(" ");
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
    byId("spoken").textContent = `Aimed at row ${cell[0] + 1}, column ${cell[1] + 1}. Press again to place.`;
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
    const move = hasMoved
      ? `${seat === this.seat ? "You" : seats[seat].name} played row ${row + 1}, column ${col + 1}. ${game.kind && `${capital(game.kind)}!`}`
      : "";
    byId("spoken").textContent = `${move} ${this.#status()}. ${this.#story()} ${spokenMarks(game.story_cells)}`;
    if (!hasMoved) return;
    play(`place-${seat}`);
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
    this.board.show(this.state, isMyTurn);
    refill(byId("players"), [seats, lit, isOver, this.seat], () => seats.map((_, seat) => this.#card(seat, lit)));
    byId("status").className = `seat-${lit} ${isMyTurn || isOver ? "lit" : ""}`;
    byId("status-words").textContent = this.#status();
    document.title = isMyTurn ? "Your turn: Tic-Tac-Trio" : "Tic-Tac-Trio";
    this.#showClock();

    const role = this.seat < 0 ? "You are watching." : `You are ${seats[this.seat].marker}.`;
    const goal = `${role} ${rules.line} in a row wins.${house.first_to ? ` First to ${house.first_to}.` : ""}`;
    byId("words").textContent = isOver ? `${game.news} ${this.#story()}` : this.#hint || goal;
    const offer = (id, isShown, isEnabled, label) => {
      Object.assign(byId(id), { hidden: !isShown, disabled: !isEnabled }, label && { textContent: label });
    };
    const { aimed } = this.board;
    const hasHelp = house.allows_help && !isOver && this.seat >= 0;
    const isReady = seats[this.seat]?.is_ready;
    offer("hint", hasHelp, isMyTurn);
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
    const { game, seats } = this.state;
    const seat = seats[index];
    const tally = `${seat.wins}\u00a0${seat.wins === 1 ? "win" : "wins"}`;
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
    );
  }
}
