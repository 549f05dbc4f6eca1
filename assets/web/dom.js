// Building the page. Text only ever goes in as text, so a name cannot become markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);
export const capital = (word) => word[0].toUpperCase() + word.slice(1);
export const counted = (number, word) => `${number}\u00a0${word}${number === 1 ? "" : "s"}`;
export const spot = ([row, col]) => `row ${row + 1}, column ${col + 1}`;
export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function shape(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function picture(className, ...symbols) {
  const svg = shape("svg", { class: className, "aria-hidden": true });
  svg.append(...symbols.map((symbol) => shape("use", { href: `#${symbol}` })));
  return svg;
}

// The class that gives a seat its colour, which stays with the player's place as the seats rotate.
export const colourOf = (seats, seat) => (seats[seat] ? `seat-${seats[seat].place}` : "");

// X and O are their own letters.
export function marker(seats, seat) {
  const outline = seats[seat].shape;
  const letters = seats.length === 2 ? [] : [`letter-${seats[seat].marker.toLowerCase()}`];
  return picture(`marker shape-${outline} ${colourOf(seats, seat)}`, `marker-${outline}`, ...letters);
}

// The dashed outline that a marker leaves when it is taken.
export const goneMarker = (seats, seat) => picture(`gone ${colourOf(seats, seat)}`, `gone-${seats[seat].shape}`);

export function button(label, action, className = "") {
  const element = make("button", className, label);
  element.addEventListener("click", action);
  return element;
}

export function offer(id, isShown, isEnabled, label) {
  Object.assign(byId(id), { hidden: !isShown, disabled: !isEnabled }, label && { textContent: label });
}

// Rebuilds only if `content` has changed, and keeps the focus, so that a keyboard or a screen reader keeps its place.
export function refill(parent, content, build) {
  const key = JSON.stringify(content);
  if (parent.dataset.key === key) return;
  const controls = () => [...parent.querySelectorAll("button, select")];
  const focused = controls().indexOf(document.activeElement);
  parent.dataset.key = key;
  parent.replaceChildren(...build());
  controls()[focused]?.focus();
}

// Each option is [value, label, a smaller line if any].
export function segments(id, options, chosen, choose) {
  refill(byId(id), [options, chosen], () =>
    options.map(([value, label, tag]) => {
      const option = button(label, () => choose(value));
      if (tag) option.append(" ", make("small", "", tag));
      option.setAttribute("aria-pressed", value === chosen);
      return option;
    }),
  );
}

const SPOKEN_KEPT = 6;

// For a screen reader. Each message is added to a log, so that a quick second one does not cut the first short.
export function speak(...sentences) {
  const log = byId("spoken");
  log.append(make("p", "", sentences.filter(Boolean).join(" ")));
  while (log.childElementCount > SPOKEN_KEPT) log.firstChild.remove();
}

// Copies the link from a field that is in view, since a browser finds nothing to copy in a hidden one, and returns what
// to tell the player. The newer clipboard interface exists only over HTTPS, which a home network lacks.
export function copyLink(field) {
  const pressed = document.activeElement;
  field.focus({ preventScroll: true });
  field.select();
  if (!document.execCommand("copy")) return "This browser would not copy the link. It is selected for you to copy.";
  pressed.focus({ preventScroll: true });
  return "The link is copied.";
}

let noticeTimer;

export function notify(words) {
  byId("notice").textContent = words;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), 1500 + 60 * words.length);
}

// The name sets its own direction, so that a long right-to-left name loses its end and not its start.
export const nameTag = (name) => Object.assign(make("span", "name", name), { dir: "auto" });
