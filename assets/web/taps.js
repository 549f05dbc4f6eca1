// Guards against accidental taps and keys.

import { button, byId } from "./dom.js";
import { recall, remember } from "./memory.js";

const DOUBLE_PRESS_MILLISECONDS = 500;
const FINGER_PIXELS = 30;

// The last tap or key that counted. It outlives the page, since a press may have loaded this one.
let last = JSON.parse(recall("last press"));

const timeOf = (event) => performance.timeOrigin + event.timeStamp;
const followsQuickly = (press) => last && Math.abs(press.time - last.time) < DOUBLE_PRESS_MILLISECONDS;

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

// Two taps on the board are meant: the first may only have aimed.
function judgeTap(event) {
  if (!event.detail) return; // A key made this click, and has been judged already.
  const tap = { time: timeOf(event), x: event.clientX, y: event.clientY, isCell: !!event.target.closest(".cell") };
  const isSecond = followsQuickly(tap) && !last.isKey && Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PIXELS;
  if (isSecond && !(tap.isCell && last.isCell)) ignore(event);
  else last = tap;
}

// Any other key between two presses shows that the second is meant.
function judgeKey(event) {
  const isPress = event.key === "Enter" || (event.key === " " && !event.target.matches("input"));
  const key = { time: timeOf(event), isKey: true };
  if (!isPress) last = null;
  else if (event.repeat || (followsQuickly(key) && last.isKey)) ignore(event);
  else last = key;
}

// The second half of a double tap or a double Enter presses nothing, whatever has come under the finger or taken the
// focus. Nor does a key that is held down.
export function ignoreDoublePresses() {
  addEventListener("click", judgeTap, { capture: true });
  addEventListener("keydown", judgeKey, { capture: true });
  addEventListener("pagehide", () => remember("last press", JSON.stringify(last)));
}

// Each answer is [label, action]. The default is the way back, which loses nothing.
// A chat app's browser may not show the built-in `confirm`.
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
  const cancel = choice([answers.length ? "Cancel" : "Back"], "primary");
  byId("question-words").textContent = question;
  byId("answers").replaceChildren(...answers.map((answer) => choice(answer)), cancel);
  dialog.showModal();
  cancel.focus();
}
