// What surrounds the lobby and the game: who watches, whose seat is whose, and the ways out.

import { button, byId, capital, make, offer, refill } from "./dom.js";
import facts from "./facts.js";
import { ask } from "./taps.js";

export class Room {
  constructor(send) {
    const command = (what) => () => send("command", { what });
    const leave = () => location.assign(location.pathname);
    const actions = {
      leave,
      quit: leave,
      close: () => ask("Close this room for everybody?", ["Close it", command("close")]),
      remove: () => ask("Who is to leave the room?", ...this.#guests.map((guest) => this.#removal(guest))),
      level: () => ask("Start a new game against:", ...facts.levels.map((level) => this.#newLevel(level))),
      "to-lobby": () => ask("Go back to the lobby? That ends this match and its tally.", ["End it", command("lobby")]),
      "show-link": () => {
        const code = byId("code").cloneNode(true);
        code.removeAttribute("id");
        ask(byId("link").value);
        byId("answers").prepend(code);
      },
      "my-seat": () => (this.#mine ? send("join", { name: this.#mine.name, place: null }) : this.#askForSeat()),
      "my-seat-now": () => this.#askForSeat(),
      "new-game": () => {
        const { turn, moves } = this.state.game;
        if (turn === null) command("start")();
        else if (moves.length) ask("Give this game up?", ["Start a new one", command("restart")]);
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

  #removal({ member, name, person }) {
    return [`Remove ${person || name || "a guest"}`, () => this.send("remove", { member })];
  }

  #newLevel(level) {
    const start = () => {
      for (const { place, member } of this.state.seats) if (!member) this.send("computer", { place, level });
      this.send("command", { what: "restart" });
    };
    return [capital(level), start];
  }

  #askForSeat() {
    const held = this.state.seats.filter(({ member }) => member);
    const answers = held.map(({ person, place }) => [`${person}'s seat`, () => this.send("claim", { place })]);
    ask("Did you join in another browser? The host can give you your seat here.", ...answers);
  }

  show(state, you) {
    Object.assign(this, { state, you });
    const [isHost, mine] = [you === state.host, this.#mine];
    const watching = state.watchers.filter(({ member }) => member !== you).map(({ name }) => name || "a guest");
    const isAsking = state.claims.some(({ member }) => member === you);
    const label = mine ? "Only watch" : isAsking ? "The host is asked" : "Ask for my seat";
    const canAsk = !isAsking && state.seats.some(({ member }) => member);
    byId("foot").hidden = state.is_alone && Boolean(mine);
    byId("hosting").hidden = !isHost;
    byId("remove").disabled = !this.#guests.length;
    const host = state.seats.find(({ member }) => member === state.host)?.person;
    const hosting = isHost ? "You are the host." : host ? `${host} is the host.` : "";
    byId("watchers").textContent = hosting + (watching.length ? ` Watching: ${watching.join(", ")}` : "");
    offer("my-seat", !state.game, mine || canAsk, label);
    offer("my-seat-now", !(mine || isHost), canAsk, label);
    offer("to-lobby", isHost && state.game, true);
    offer("show-link", state.game, true);
    this.#showClaim(isHost && state.claims[0]);
  }

  #showClaim(claim) {
    const seat = claim && this.state.seats.find(({ place }) => place === claim.place);
    const answer = (agrees) => () => this.send("answer", { member: claim.member, agrees });
    byId("claim").hidden = !claim;
    if (!claim) return;
    const asker = this.state.watchers.find(({ member }) => member === claim.member)?.name || "A guest";
    const words = `${asker} asks for ${seat.person}'s seat${seat.is_away ? "" : ", whose device is still here"}.`;
    refill(byId("claim"), [claim, words], () => [
      make("p", "", words),
      button("Refuse", answer(false)),
      button("Agree", answer(true), "primary"),
    ]);
  }
}
