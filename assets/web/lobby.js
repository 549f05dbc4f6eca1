// The room before a game: names, seats, and what the host decides.

import { button, byId, capital, colourOf, copyLink, make, marker, nameTag, notify, refill, segments } from "./dom.js";
import facts from "./facts.js";
import { recall, remember } from "./memory.js";

export const modeOptions = facts.modes
  .filter((mode) => mode.name !== "custom")
  .map((mode) => [mode.name, mode.title, mode.tag]);

export const modeOf = (rules) => facts.modes.find((known) => JSON.stringify(known.rules) === JSON.stringify(rules));

export function goalOf({ line, captures }) {
  return captures ? `${line} in a row or ${captures} pairs` : `${line} in a row`;
}

function adviceToHost({ seats, rules }) {
  const areThreeFriends = seats.length === 3 && seats.every((seat) => seat.member);
  if (areThreeFriends && !rules.captures) return "Three careful friends draw. Capture gives you a winner.";
  return "Computers take the seats that stay open.";
}

function termsOf({ rules, house }) {
  const terms = [`${rules.rows}x${rules.cols}`, goalOf(rules)];
  if (house.first_to) terms.push(`first to ${house.first_to}`);
  if (house.turn_seconds) terms.push(`${house.turn_seconds} s a turn`);
  return `${terms.join(", ")}.`;
}

// While the host is waited for, the countdown says what comes next.
function nextStep({ seats, waits, host }, isSeated) {
  if (!isSeated)
    return seats.every((seat) => seat.member) ? "The table is full, so you watch." : "Take a seat, or watch.";
  if (waits.length) return "";
  return `${seats.find((seat) => seat.member === host)?.name ?? "The host"} will start the game.`;
}

function presenceOf(seat, you) {
  if (seat.member === you) return "You";
  return seat.is_away ? "Away" : "Here";
}

export class Lobby {
  #name; // by which the room knows me

  constructor(send) {
    this.send = send;
    Object.assign(byId("name"), { maxLength: facts.longestName, value: recall("name") ?? "" });
    byId("name").addEventListener("change", () => this.#join(this.place));
    byId("name").addEventListener("keydown", (event) => {
      const open = this.state.seats.find((seat) => !seat.member && !seat.computer);
      if (event.key === "Enter" && this.place === null && open) setTimeout(() => this.#join(open.place));
    });
    byId("start").addEventListener("click", () => send("command", { what: "start" }));
    byId("copy").addEventListener("click", () => notify(copyLink(byId("link"))));
  }

  invite({ link, code }) {
    const squares = code.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
    byId("link").value = link;
    byId("code").setAttribute("viewBox", `-4 -4 ${code.length + 8} ${code.length + 8}`);
    byId("code").firstChild.setAttribute("d", squares.join(""));
  }

  #join(place) {
    const name = byId("name").value.trim();
    if (!name) {
      byId("name").focus();
      return notify("Type your name first.");
    }
    this.send("join", { name, place });
  }

  // A typed name is remembered only once the room has accepted it, which shows as a change of my name there.
  #noteName({ seats, watchers }, you) {
    const name =
      seats.find(({ member }) => member === you)?.person ?? watchers.find(({ member }) => member === you)?.name;
    if (name && this.#name !== undefined && name !== this.#name) remember("name", name);
    this.#name = name;
  }

  show(state, you) {
    const { seats } = state;
    this.state = state;
    this.#noteName(state, you);
    const isHost = you === state.host;
    const mine = seats.find((seat) => seat.member === you);
    this.place = mine?.place ?? null;
    if (mine && byId("name") !== document.activeElement) byId("name").value = mine.person;
    for (const id of ["invite", "house", "start"]) byId(id).hidden = !isHost;
    refill(byId("seats"), [seats, you, isHost], () => seats.map((_, index) => this.#card(seats, index, you, isHost)));
    byId("terms").textContent = isHost ? adviceToHost(state) : `${termsOf(state)} ${nextStep(state, Boolean(mine))}`;
    if (isHost) this.#showHouse(state);
  }

  #card(seats, index, you, isHost) {
    const seat = seats[index];
    const isMine = seat.member === you;
    const name = nameTag(seat.name || "Open");
    const card = make(
      "li",
      `card ${colourOf(seats, index)} ${isMine ? "lit" : ""} ${seat.is_away ? "away" : ""}`,
      marker(seats, index),
      name,
    );
    if (seat.member) card.append(make("small", "", presenceOf(seat, you)));
    else {
      const sit = button("Sit here", () => this.#join(seat.place), this.place === null ? "primary" : "");
      sit.setAttribute("aria-label", `Sit here, as ${seat.marker}`);
      if (isHost) card.append(this.#levels(seat));
      else if (seat.computer) card.append(make("small", "", "Computer"));
      card.append(sit);
    }
    return card;
  }

  #levels(seat) {
    const select = make(
      "select",
      "",
      new Option("A friend", ""),
      ...facts.levels.map((level) => new Option(capital(level), level)),
    );
    select.value = seat.computer ?? "";
    select.setAttribute("aria-label", `Who takes seat ${seat.marker}`);
    select.addEventListener("change", () => this.send("computer", { place: seat.place, level: select.value || null }));
    return select;
  }

  #showHouse({ rules, house }) {
    const change = (field) => (value) =>
      this.send("configure", { rules: this.state.rules, house: { ...this.state.house, [field]: value } });
    const setMode = (name) =>
      this.send("configure", { rules: facts.modes.find((mode) => mode.name === name).rules, house: this.state.house });
    const mode = modeOf(rules);
    const clocks = facts.turnSeconds.map((seconds) => [seconds, seconds ? `${seconds} s` : "Off"]);
    segments("house-mode", modeOptions, mode?.name, setMode);
    segments(
      "house-wins",
      facts.firstTo.map((wins) => [wins, String(wins)]),
      house.first_to,
      change("first_to"),
    );
    segments("house-clock", clocks, house.turn_seconds, change("turn_seconds"));
    segments(
      "house-help",
      [
        [false, "Off"],
        [true, "On"],
      ],
      house.allows_help,
      change("allows_help"),
    );
  }
}
