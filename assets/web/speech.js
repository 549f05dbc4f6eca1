// A game in words, for a screen reader. Its result and whose turn it is come worded from the server.

import { capital, spot } from "./dom.js";
import { spokenCapture } from "./pairs.js";

// A reader is a seat, or -1 for a watcher, whose words come last in each of the server's lists.
export const storyFor = ({ game }, reader) => game.stories.at(reader) ?? "";
export const warningFor = ({ game }, reader) => game.warnings.at(reader) ?? "";
export const roleOf = ({ seats }, reader) => (reader < 0 ? "You are watching" : `You are ${seats[reader].marker}`);
export const spokenMarks = (cells) => cells.map((cell) => `The marked cell is ${spot(cell)}.`).join(" ");

// The seat whose moves the reader makes, or -1: a computer may stand in, and a newcomer may have missed the game.
export function playedSeat({ seats }, reader) {
  const seat = seats[reader];
  return seat?.has_played && !seat.computer ? reader : -1;
}

const sentence = (words) => (words.endsWith("!") ? words : `${words}.`);
const moverName = (state, reader, seat) => (seat === playedSeat(state, reader) ? "You" : state.game.players[seat].name);

function spokenMoves(state, reader, firstNew) {
  const { game, seats } = state;
  const moves = game.moves.slice(Math.max(firstNew, game.moves.length - seats.length));
  const played = moves.map((move) => `${moverName(state, reader, move[2])} played ${spot(move)}.`);
  const feat = game.tactic || game.kind;
  return [...played, spokenCapture(state, game.moves.length - 1) || (feat && `${capital(feat)}!`)];
}

function spokenDifference(before, state, reader) {
  const made = state.game.moves.length;
  const had = before?.game.moves.length;
  if (made > had) return spokenMoves(state, reader, had);
  if (made < had) {
    const undone = before.game.moves.slice(made).map((move) => `${state.seats[move[2]].marker} at ${spot(move)}`);
    return [`Taken back: ${undone.join(", and ")}.`];
  }
  return [made === 0 && "A new game begins.", sentence(roleOf(state, reader))];
}

// `before` is the last state of this same game, if there was one.
export function spokenChange(before, state, reader) {
  const { game } = state;
  return [
    ...spokenDifference(before, state, reader),
    sentence(game.headlines.at(reader)),
    warningFor(state, reader),
    game.match_headlines.at(reader),
    storyFor(state, reader),
    spokenMarks(game.story_cells),
  ];
}

// `state` shows one step of a replay, and `title` is empty unless it has changed.
export function spokenStep(state, reader, title) {
  const { moves, slip, better, winner } = state.game;
  const told = moves.flatMap((move) => [
    `${moverName(state, reader, move[2])}: ${spot(move)}.`,
    spokenCapture(state, 0),
  ]);
  if (slip.length && better.length) told.push(`Better was ${spot(better)}.`);
  const heading = title && sentence(title);
  return winner === null ? [heading, ...told] : [...told, heading];
}
