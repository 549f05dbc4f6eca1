// Asking for a seat that is taken, and the host's answer.

import { button, byId, make, refill } from "./dom.js";
import facts from "./facts.js";
import { recall } from "./memory.js";
import { ask } from "./taps.js";

export function canAnybodyAgree({ seats, watchers, host }) {
  return seats.some(({ member, is_away }) => member && !is_away) || watchers.some(({ member }) => member === host);
}

export function askForSeat(state, send) {
  if (!canAnybodyAgree(state)) {
    const elsewhere = facts.createsRooms ? [["Start a new room", () => location.assign(location.pathname)]] : [];
    const words =
      "Nobody is here who could agree. Ask a player to open the link, or use the browser in which you joined.";
    return ask(words, ...elsewhere);
  }
  const asOneself = ({ place, person }) => [
    `I am ${person}`,
    () => send("claim", { place, name: person, is_new: false }),
  ];
  ask(
    "Are you new here, or were you playing on another device?",
    ["I am new here", () => askAsNewcomer(state, send)],
    ...state.seats.filter(({ member }) => member).map(asOneself),
  );
}

function seatLabel({ member, name, person, is_away }) {
  if (!member) return `${name}'s seat (a computer)`;
  return is_away ? `${person}'s seat (away)` : `${person}'s seat`;
}

function askAsNewcomer({ seats, game }, send) {
  const name = make("input", "");
  Object.assign(name, { placeholder: "Your name", maxLength: facts.longestName, value: recall("name") ?? "" });
  name.setAttribute("aria-label", "Your name, for the host");
  const computers = game ? seats.filter(({ member }) => !member) : [];
  const people = seats.filter(({ member }) => member);
  const answer = (seat) => [
    seatLabel(seat),
    () => send("claim", { place: seat.place, name: name.value.trim(), is_new: true }),
  ];
  ask("Type your name, and choose the seat to ask the host for.", ...[...computers, ...people].map(answer));
  byId("answers").prepend(name);
}

export function showClaims(claims, send) {
  const row = ({ member, question }) => {
    const answer = (agrees) => () => send("answer", { member, agrees });
    return make("div", "", make("p", "", question), button("Refuse", answer(false)), button("Agree", answer(true)));
  };
  byId("claim").hidden = !claims.length;
  refill(byId("claim"), claims, () => claims.map(row));
}
