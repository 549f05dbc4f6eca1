// A newcomer's tips. The server words them, and this browser remembers how far the help has faded.

import { recall, remember } from "./memory.js";

const FADED = 2; // wins
const OPENING_ROUNDS = 2; // in which the guide can still be sent off

const keyOf = ({ rules }) => (rules.captures ? "guided wins with captures" : "guided wins");
const winsAt = (state) => Number(recall(keyOf(state)));

export function tipFor(state) {
  return state.game.tips.find(({ wins }) => wins === winsAt(state));
}

export function canDismiss(state) {
  return Boolean(tipFor(state)) && state.game.moves.length < OPENING_ROUNDS * state.seats.length;
}

export function dismiss(state) {
  remember(keyOf(state), FADED);
}

// Notes what the guide has done in this game, and counts the win once, even if the page is loaded again.
export function follow(state, seat) {
  const { game } = state;
  if (game.tips.length) remember("guided game", game.id);
  if (tipFor(state)?.is_help) remember("helped game", game.id);
  if (game.winner !== seat || recall("guided game") !== String(game.id) || recall("won game") === String(game.id))
    return;
  remember("won game", game.id);
  remember(keyOf(state), winsAt(state) + 1);
}

export function noteHelp({ game }) {
  remember("helped game", game.id);
}

export function isOwnWin({ game }) {
  return recall("won game") === String(game.id) && recall("helped game") !== String(game.id);
}
