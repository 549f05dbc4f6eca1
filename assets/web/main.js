// The front page, and which part of the page is shown.

import { Connection } from "./connection.js";
import { button, byId, capital, make, notify, refill, segments } from "./dom.js";
import facts from "./facts.js";
import { Game } from "./game.js";
import { Lobby, modeOptions } from "./lobby.js";
import { recall, remember } from "./memory.js";
import { isMuted } from "./sound.js";

let connection, state, you;
const send = (type, fields) => connection.send(type, fields);
const lobby = new Lobby(send);
const game = new Game(send);

function showOnly(shown) {
  for (const id of ["front", "lobby", "game"]) byId(id).hidden = id !== shown;
  byId("foot").hidden = shown === "front";
  byId("connection").hidden = true;
}

function showFront(words, choices = { mode: "trio", level: "tricky" }) {
  const start = (creation) => () => connect(null, { mode: choices.mode, ...creation });
  showOnly("front");
  byId("front-words").textContent = words;
  byId("front-choices").hidden = !facts.createsRooms;
  segments("front-mode", modeOptions, choices.mode, (mode) => showFront(words, Object.assign(choices, { mode })));
  const levels = facts.levels.map((level) => [level, capital(level)]);
  segments("front-level", levels, choices.level, (level) => showFront(words, Object.assign(choices, { level })));
  byId("alone").onclick = start({ name: recall("name") || "Player", against: choices.level });
  byId("create").onclick = start({ name: recall("name") || "Host" });
}

function showRoom() {
  showOnly(state.game ? "game" : "lobby");
  (state.game ? game : lobby).show(state, you);
  const isHost = you === state.host;
  const guests = [...state.seats, ...state.watchers].filter(({ member }) => member && member !== you);
  const watching = state.watchers
    .filter(({ member }) => member !== you)
    .map(({ name }) => name || "a guest")
    .join(", ");
  byId("close").hidden = !isHost;
  refill(byId("guests"), [isHost, guests.map(({ member, name }) => [member, name]), watching], () => [
    ...(watching ? [make("li", "", `Watching: ${watching}`)] : []),
    ...(isHost ? guests : []).map(({ member, name }) => {
      const remove = () => confirm(`Remove ${name || "this guest"}?`) && send("remove", { member });
      return make("li", "", button(`Remove ${name || "a guest"}`, remove, "small"));
    }),
  ]);
}

const listener = {
  message(message) {
    if (message.type === "welcome") {
      you = message.you;
      if (location.hash !== `#${message.room}`) history.pushState(null, "", `#${message.room}`);
      lobby.invite(message);
    } else if (message.type === "state") {
      state = message;
      showRoom();
    } else if (message.type === "hint") game.hint(message);
    else if (message.type === "reaction" && state) game.react(message, state);
    else if (message.type === "notice") notify(message.words);
  },
  trouble(words) {
    Object.assign(byId("connection"), { hidden: false, textContent: words });
  },
  refused(words) {
    connection = null;
    showFront(words);
  },
};

function connect(room, creation) {
  connection ??= new Connection(room, creation, listener);
}

function showSettings() {
  const asked = matchMedia("(prefers-contrast: more)").matches ? "high contrast" : facts.themes[0];
  document.documentElement.dataset.theme = facts.themes.includes(recall("theme")) ? recall("theme") : asked;
  byId("sound").setAttribute("aria-pressed", !isMuted());
}

byId("theme").addEventListener("click", () => {
  remember(
    "theme",
    facts.themes[(facts.themes.indexOf(document.documentElement.dataset.theme) + 1) % facts.themes.length],
  );
  showSettings();
});
byId("sound").addEventListener("click", () => {
  remember("muted", String(!isMuted()));
  showSettings();
});
byId("close").addEventListener(
  "click",
  () => confirm("Close this room for everybody?") && send("command", { what: "close" }),
);
addEventListener("hashchange", () => location.reload());

showSettings();
if (location.hash.length > 1) connect(location.hash.slice(1));
else
  showFront(
    facts.createsRooms
      ? "Tic-tac-toe for three. Get your line before the others do."
      : "Ask the host for the room's whole link.",
  );
