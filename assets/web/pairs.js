// What Capture adds to the page: pips, flying markers, and the words for both.

import { byId, colourOf, counted, isStill, make, marker, shape, spot } from "./dom.js";

const CAPTURE_MILLISECONDS = 1200;

export function pips(taken, needed, isOver) {
  const row = make("span", "pips");
  for (let index = 0; index < needed; index++) row.append(make("i", index < taken ? "taken" : ""));
  if (taken === needed - 1 && !isOver) row.lastChild.className = "alarm";
  row.append(make("span", "unseen", `${taken} of ${needed} pairs`));
  return row;
}

// The pairs taken by my latest move, and since.
export function recentlyTaken({ moves, capturing }, mine) {
  const since = moves.map(([, , seat]) => seat).lastIndexOf(mine);
  return capturing?.taken.filter(({ move }) => move >= since) ?? [];
}

export function spokenCapture({ game, seats }, move) {
  const markers = (game.capturing?.taken ?? []).filter((pair) => pair.move === move).flatMap((pair) => pair.markers);
  if (!markers.length) return "";
  const gone = markers.map(([row, col, seat]) => `${seats[seat].marker} at ${spot([row, col])}`).join(", and ");
  return `That captures ${gone}, and makes ${counted(game.capturing.pairs[game.moves[move][2]], "pair")}.`;
}

// The flanking line closes on the two markers, and then they fly to the captor's card.
export function showCapture({ game, seats }, cellAt) {
  const [y1, x1, captor] = game.moves.at(-1);
  const card = byId("players").children[captor].getBoundingClientRect();
  for (const { markers, flank } of game.capturing.taken.filter(({ move }) => move === game.moves.length - 1)) {
    const line = shape("line", { class: colourOf(seats, captor), x1, y1, x2: flank[1], y2: flank[0], pathLength: 1 });
    byId("flanks").append(line);
    setTimeout(() => line.remove(), CAPTURE_MILLISECONDS);
    for (const [row, col, seat] of isStill() ? [] : markers) {
      const piece = marker(seats, seat);
      const from = cellAt(row, col).getBoundingClientRect();
      const away = `translate(${card.x + card.width / 2 - from.x}px, ${card.y + card.height / 2 - from.y}px) scale(0.4)`;
      piece.classList.add("flying");
      piece.style.cssText = `left: ${from.x}px; top: ${from.y}px; width: ${from.width}px; height: ${from.height}px`;
      document.body.append(piece);
      const flight = { transform: ["none", "none", away], easing: "ease-in" };
      piece.animate(flight, CAPTURE_MILLISECONDS).onfinish = () => piece.remove();
    }
  }
}
