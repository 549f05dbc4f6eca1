// A game in words, for a screen reader.

import { capital, spot } from "./dom.js";
import { spokenCapture } from "./pairs.js";

export const spokenMarks = (cells) => cells.map((cell) => `The marked cell is ${spot(cell)}.`).join(" ");
export const storyFor = ({ game }, mine) => game.stories.at(mine) ?? ""; // a watcher's is the last
export const warningFor = ({ game }, mine) => game.warnings.at(mine) ?? "";
export const roleOf = ({ seats }, mine) => (mine < 0 ? "You are watching" : `You are ${seats[mine].marker}`);

// Not if a computer has played for me.
export const isOwnWin = (seats, winner, mine) => winner === mine && !seats[mine].face;

export function statusOf({ game, seats }, mine) {
  if (game.turn === null && game.winner === null) return "Draw";
  if (game.turn === null) return isOwnWin(seats, game.winner, mine) ? "You win" : `${seats[game.winner].name} wins`;
  const mover = seats[game.turn];
  if (game.turn === mine) return "Your turn";
  return mover.computer ? `${mover.name} is thinking` : `${mover.name} ${mover.is_away ? "is away" : "to move"}`;
}

// `before` is the last state of this same game, if there was one.
export function spokenChange(before, state, mine) {
  const { game, seats } = state;
  const name = (seat) => (seat === mine ? "You" : seats[seat].name);
  const played = ([row, col, seat]) => `${name(seat)} played ${spot([row, col])}.`;
  const undone = ([row, col, seat]) => `${seats[seat].marker} at ${spot([row, col])}`;
  const [made, had] = [game.moves.length, before?.game.moves.length];
  const feat = game.tactic || game.kind;
  let change = `${made ? "" : "A new game begins. "}${roleOf(state, mine)}.`;
  if (made < had) change = `Taken back: ${before.game.moves.slice(made).map(undone).join(", and ")}.`;
  if (made > had) {
    const moves = game.moves.slice(Math.max(had, made - seats.length)).map(played);
    change = [...moves, spokenCapture(state, made - 1) || (feat && `${capital(feat)}!`)].filter(Boolean).join(" ");
  }
  const news = [warningFor(state, mine), game.news, storyFor(state, mine), spokenMarks(game.story_cells)];
  return [change, `${statusOf(state, mine)}.`, ...news];
}
