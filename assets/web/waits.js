// Whatever counts down: the turn clock, and the room's waits.

import { byId, make, speak } from "./dom.js";

const TICK_MILLISECONDS = 250;

let turnDeadline = null;
let running = [];

const deadlineIn = (seconds) => performance.now() + 1000 * seconds;

function timeLeft(deadline) {
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  if (seconds <= 60) return `${seconds}\u00a0s`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const sentence = ({ words, deadline }) => `${words} ${timeLeft(deadline)}.`;

function tick() {
  byId("clock").textContent = turnDeadline === null ? "" : timeLeft(turnDeadline);
  for (const id of ["lobby-waits", "game-waits"]) {
    byId(id).hidden = !running.length;
    byId(id).replaceChildren(...running.map((wait) => make("div", "", sentence(wait))));
  }
}

// A screen reader hears each wait once, as it begins.
export function showWaits({ game, waits }) {
  const known = running.map(({ words }) => words);
  const turnSeconds = game?.seconds_left ?? null;
  turnDeadline = turnSeconds === null ? null : deadlineIn(turnSeconds);
  running = waits.map(({ words, seconds_left }) => ({ words, deadline: deadlineIn(seconds_left) }));
  for (const wait of running) if (!known.includes(wait.words)) speak(sentence(wait));
  tick();
}

setInterval(tick, TICK_MILLISECONDS);
