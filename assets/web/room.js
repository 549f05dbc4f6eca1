// What surrounds the lobby and the game: who watches, what the host can do, and the ways out.

import { askForSeat, canAnybodyAgree, showClaims } from "./claims.js";
import { button, byId, capital, copyLink, make, offer } from "./dom.js";
import facts from "./facts.js";
import { ask } from "./taps.js";

const SENDING_MILLISECONDS = 200;

function showInvitation() {
  const code = byId("code").cloneNode(true);
  code.removeAttribute("id");
  const link = Object.assign(make("textarea", ""), { value: byId("link").value, readOnly: true });
  link.setAttribute("aria-label", "The room's link");
  const copy = button("Copy the link", () => byId("question-words").replaceChildren(copyLink(link)));
  ask("Invite your friends");
  byId("answers").prepend(code, link, copy);
}

export class Room {
  constructor(send) {
    const command = (what) => () => send("command", { what });
    const leave = () => {
      send("leave");
      setTimeout(() => location.assign(location.pathname), SENDING_MILLISECONDS);
    };
    const claim = () => askForSeat(this.state, send);
    const actions = {
      leave,
      quit: leave,
      close: () => ask("Close this room for everybody?", ["Close it", command("close")]),
      remove: () => ask("Who is to leave the room?", ...this.#guests.map((guest) => this.#removal(guest))),
      level: () => {
        const words = this.#hasGameToLose
          ? "Give this game up? Your wins stay. Start one against:"
          : "Start a new game against:";
        ask(words, ...facts.levels.map((level) => this.#levelAnswer(level)));
      },
      "to-lobby": () => ask("Go back to the lobby? That ends this match and its tally.", ["End it", command("lobby")]),
      "show-link": showInvitation,
      "my-seat": () => (this.#mine ? send("join", { name: this.#mine.name, place: null }) : claim()),
      "my-seat-now": claim,
      "new-game": () => {
        if (this.state.game.turn === null) command("start")();
        else if (this.#hasGameToLose) ask("Give this game up? Your wins stay.", ["Start a new one", command("again")]);
      },
    };
    this.send = send;
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  }

  get #mine() {
    return this.state.seats.find(({ member }) => member === this.you);
  }

  get #guests() {
    return [...this.state.seats, ...this.state.watchers].filter(({ member }) => member && member !== this.you);
  }

  get #hasGameToLose() {
    const { game, seats } = this.state;
    return game.turn !== null && game.moves.some(([, , seat]) => seats[seat].member);
  }

  get #level() {
    return this.state.seats.find(({ computer }) => computer)?.computer;
  }

  #removal({ member, name, person }) {
    return [`Remove ${person || name || "a guest"}`, () => this.send("remove", { member })];
  }

  #startAgainst(level) {
    for (const { place, member } of this.state.seats) if (!member) this.send("computer", { place, level });
    this.send("command", { what: "again" });
  }

  #levelAnswer(level) {
    const label = level === this.#level ? `${capital(level)} (as now)` : capital(level);
    return [label, () => this.#startAgainst(level)];
  }

  // "Play the computers" goes on with the tally of the last time, and gives up no game unasked.
  playOnAgainst(level) {
    const isOver = this.state.game.turn === null;
    if (level === this.#level && !isOver) return;
    if (!this.#hasGameToLose) return this.#startAgainst(level);
    ask(`Your game against ${capital(this.#level)} is not over. Give it up? Your wins stay.`, [
      `Play ${capital(level)}`,
      () => this.#startAgainst(level),
    ]);
  }

  show(state, you) {
    Object.assign(this, { state, you });
    const isHost = you === state.host;
    byId("foot").hidden = state.is_alone && Boolean(this.#mine);
    byId("hosting").hidden = !isHost;
    byId("remove").disabled = !this.#guests.length;
    byId("watchers").textContent = this.#company();
    this.#offerSeat();
    offer("to-lobby", isHost && state.game, true);
    offer("show-link", state.game, true);
    showClaims(isHost ? state.claims : [], this.send);
  }

  #company() {
    const { seats, watchers, host } = this.state;
    const hostName = seats.find(({ member }) => member === host)?.person;
    const watching = watchers.filter(({ member }) => member !== this.you).map(({ name }) => name || "a guest");
    const sentences = [];
    if (this.you === host) sentences.push("You are the host.");
    else if (hostName) sentences.push(`${hostName} is the host.`);
    if (watching.length) sentences.push(`Watching: ${watching.join(", ")}`);
    return sentences.join(" ");
  }

  #offerSeat() {
    const { game, seats, claims } = this.state;
    const asked = canAnybodyAgree(this.state) && claims.find(({ member }) => member === this.you);
    const label = asked ? `Asked, with code ${asked.code}` : "Ask for a seat";
    const canAsk = !asked && Boolean(game || seats.some(({ member }) => member));
    offer("my-seat", !game, this.#mine || canAsk, this.#mine ? "Only watch" : label);
    offer("my-seat-now", !this.#mine, canAsk, label);
  }
}
