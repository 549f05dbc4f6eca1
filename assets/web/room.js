// What surrounds the lobby and the game: who watches, whose seat is whose, and the ways out.

import { button, byId, capital, copyLink, make, offer, refill } from "./dom.js";
import facts from "./facts.js";
import { recall } from "./memory.js";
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
  #asked = null; // my own request for a seat, while it is open
  #dropped = null;

  constructor(send) {
    const command = (what) => () => send("command", { what });
    const leave = () => {
      const isSeated = this.#mine && !this.state.game;
      if (isSeated) send("join", { name: this.#mine.name, place: null });
      setTimeout(() => location.assign(location.pathname), isSeated ? SENDING_MILLISECONDS : 0);
    };
    const actions = {
      leave,
      quit: leave,
      close: () => ask("Close this room for everybody?", ["Close it", command("close")]),
      remove: () => ask("Who is to leave the room?", ...this.#guests.map((guest) => this.#removal(guest))),
      level: () => {
        const { turn, moves } = this.state.game;
        const words =
          turn !== null && moves.length
            ? "Give this game up? Your tally stays. Start one against:"
            : "Start a new game against:";
        ask(words, ...facts.levels.map((level) => this.#newLevel(level)));
      },
      "to-lobby": () => ask("Go back to the lobby? That ends this match and its tally.", ["End it", command("lobby")]),
      "show-link": showInvitation,
      "my-seat": () => (this.#mine ? send("join", { name: this.#mine.name, place: null }) : this.#askForSeat()),
      "my-seat-now": () => this.#askForSeat(),
      "new-game": () => {
        const { turn, moves } = this.state.game;
        if (turn === null) command("start")();
        else if (moves.length) ask("Give this game up? Your tally stays.", ["Start a new one", command("again")]);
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
      this.send("command", { what: "again" });
    };
    const isCurrent = this.state.seats.some(({ computer }) => computer === level);
    return [capital(level) + (isCurrent ? " (as now)" : ""), start];
  }

  get #canAnybodyAgree() {
    const { seats, watchers, host } = this.state;
    return seats.some(({ member, is_away }) => member && !is_away) || watchers.some(({ member }) => member === host);
  }

  #askForSeat() {
    if (!this.#canAnybodyAgree) {
      const elsewhere = facts.createsRooms ? [["Start a new room", () => location.assign(location.pathname)]] : [];
      return ask(
        "Nobody is here who could agree. Ask a player to open the link, or use the browser in which you joined.",
        ...elsewhere,
      );
    }
    const name = Object.assign(make("input", ""), { placeholder: "Your name", maxLength: facts.longestName });
    Object.assign(name, { value: recall("name") ?? "" }).setAttribute("aria-label", "Your name, for the host");
    const claim = (place) => () => this.send("claim", { place, name: name.value.trim() });
    const held = this.state.seats.filter(({ member, computer }) => member || (computer && this.state.game));
    const label = ({ person, name }) => (person ? `${person}'s seat` : `${name}'s seat (a computer)`);
    held.sort((one, other) => Boolean(one.member) - Boolean(other.member));
    const answers = held.map((seat) => [label(seat), claim(seat.place)]);
    ask("The host can give you a computer's seat, or your own from another browser.", ...answers);
    byId("answers").prepend(name);
  }

  // A server that has restarted knows of no request, so it is made again once somebody is back to answer it.
  askAgain() {
    this.#dropped = this.#asked ?? this.#dropped;
  }

  #repeatRequest() {
    if (!this.#dropped || !this.#canAnybodyAgree) return;
    if (!this.#mine) this.send("claim", { place: this.#dropped.place, name: this.#dropped.name });
    this.#dropped = null;
  }

  show(state, you) {
    Object.assign(this, { state, you });
    const [isHost, mine] = [you === state.host, this.#mine];
    const watching = state.watchers.filter(({ member }) => member !== you).map(({ name }) => name || "a guest");
    this.#asked = state.claims.find(({ member }) => member === you);
    this.#repeatRequest();
    const isAsking = this.#asked && this.#canAnybodyAgree;
    const label = mine ? "Only watch" : isAsking ? `Asked, with code ${this.#asked.code}` : "Ask for a seat";
    const canAsk = !isAsking && Boolean(state.game || state.seats.some(({ member }) => member));
    byId("foot").hidden = state.is_alone && Boolean(mine);
    byId("hosting").hidden = !isHost;
    byId("remove").disabled = !this.#guests.length;
    const host = state.seats.find(({ member }) => member === state.host)?.person;
    const hosting = isHost ? "You are the host." : host ? `${host} is the host.` : "";
    byId("watchers").textContent = hosting + (watching.length ? ` Watching: ${watching.join(", ")}` : "");
    offer("my-seat", !state.game, mine || canAsk, label);
    offer("my-seat-now", !mine, canAsk, label);
    offer("to-lobby", isHost && state.game, true);
    offer("show-link", state.game, true);
    this.#showClaims(isHost ? state.claims : []);
  }

  #showClaims(claims) {
    const row = (claim) => {
      const seat = this.state.seats.find(({ place }) => place === claim.place);
      const answer = (agrees) => () => this.send("answer", { member: claim.member, agrees });
      const doubt = seat.member && !seat.is_away ? ", whose device is still here" : "";
      const words = `${claim.name} (code ${claim.code}) asks for ${seat.person || seat.name}'s seat${doubt}.`;
      return make("div", "", make("p", "", words), button("Refuse", answer(false)), button("Agree", answer(true)));
    };
    byId("claim").hidden = !claims.length;
    refill(byId("claim"), [claims, claims.length && this.state.seats], () => claims.map(row));
  }
}
