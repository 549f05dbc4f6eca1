// The players' cards.

import { byId, colourOf, make, marker, nameTag, picture, refill } from "./dom.js";
import facts from "./facts.js";
import { pips } from "./pairs.js";

// The seat that the table lights: the one to move, or the winner's.
export const litSeat = ({ game }) => game.turn ?? game.winner;

function moodOf(game, seat) {
  if (game.turn === seat) return "thinking";
  if (game.winner === null) return "calm";
  return game.winner === seat ? "happy" : "worried";
}

function card(state, index, reader) {
  const { game, seats, rules } = state;
  const seat = seats[index];
  const { name, face } = game.players[index];
  const element = make(
    "li",
    `card ${colourOf(seats, index)}`,
    marker(seats, index),
    make("span", "unseen", `${seat.marker}: `),
    nameTag(name),
    picture("face", ...facts.faces[face || facts.personFace][moodOf(game, index)]),
    make("small", "", game.statuses.at(reader)[index].replace(/(\d) /, "$1\u00a0")), // A number keeps its noun.
  );
  if (game.capturing) element.append(pips(game.capturing.pairs[index], rules.captures, game.turn === null));
  element.classList.toggle("lit", index === litSeat(state));
  element.classList.toggle("away", seat.is_away && !seat.computer);
  return element;
}

export function showCards(state, reader) {
  const { game, seats } = state;
  const content = [seats, game.players, game.turn, game.winner, game.statuses.at(reader), game.capturing?.pairs];
  refill(byId("players"), content, () => seats.map((_, index) => card(state, index, reader)));
}
