// Guards against accidental taps.

import { button, byId } from "./dom.js";

const DOUBLE_TAP_MILLISECONDS = 500;
const FINGER_PIXELS = 30;

// The second half of a double tap presses nothing, whatever has come under the finger. Two taps on the board are
// meant: the first may only have aimed.
export function ignoreDoubleTaps() {
  let last = null;
  let leftFrontAt = -DOUBLE_TAP_MILLISECONDS;
  // Nor does a second Enter, when the first has started a game.
  const judgeKey = (event) => {
    if (event.target.closest("#front")) leftFrontAt = event.timeStamp;
    else if (event.target.closest(".cell") && event.timeStamp - leftFrontAt < DOUBLE_TAP_MILLISECONDS)
      event.stopPropagation();
  };
  const judge = (event) => {
    if (!event.detail) return judgeKey(event);
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, isCell: !!event.target.closest(".cell") };
    const isSecond =
      last &&
      tap.time - last.time < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PIXELS;
    if (isSecond && !(tap.isCell && last.isCell)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  };
  addEventListener("click", judge, { capture: true });
}

// Each answer is [label, action]. A chat app's browser may not show the built-in `confirm`.
export function ask(question, ...answers) {
  const dialog = byId("question");
  const choice = ([label, action], className) =>
    button(
      label,
      () => {
        dialog.close();
        action?.();
      },
      className,
    );
  const cancel = choice([answers.length ? "Cancel" : "Back"]);
  byId("question-words").textContent = question;
  byId("answers").replaceChildren(...answers.map((answer) => choice(answer, "primary")), cancel);
  dialog.showModal();
  cancel.focus();
}
