// The rooms that this browser has been in, to which the front page leads back.

import { recall, remember } from "./memory.js";

const ROOMS_WITH_FRIENDS = 3;

export const soloLabel = (title) => `game of ${title}`;
export const isSolo = ({ label }) => label.startsWith(soloLabel(""));

// The latest comes first. Each is stored as its id, a space and its label, with commas between them.
export function visits() {
  const entries = (recall("left") ?? "").split(",").filter(Boolean);
  return entries.map((entry) => {
    const [, id, label] = entry.match(/(\S*) ?(.*)/);
    return { id, label };
  });
}

function store(kept) {
  remember("left", kept.map(({ id, label }) => `${id} ${label}`).join());
}

export function forgetVisit(id) {
  store(visits().filter((visit) => visit.id !== id));
}

function labelOf({ is_alone, seats }, you, title) {
  if (is_alone) return soloLabel(title);
  const friends = seats.filter(({ member }) => member && member !== you).map(({ person }) => person);
  const company = friends.length ? ` with ${friends.join(" and ")}` : "";
  return `room of ${title}${company}`.replaceAll(",", "");
}

// One game against the computers is kept for each mode, and none of them pushes out a room with friends.
export function noteVisit(id, state, you, title) {
  const all = [{ id, label: labelOf(state, you, title) }, ...visits().filter((visit) => visit.id !== id)];
  const withFriends = all.filter((visit) => !isSolo(visit)).slice(0, ROOMS_WITH_FRIENDS);
  const isLatestOfItsMode = (visit) => visit === all.find(({ label }) => label === visit.label);
  store(all.filter((visit) => (isSolo(visit) ? isLatestOfItsMode(visit) : withFriends.includes(visit))));
}
