// The front page, and which part of the page is shown.

import { Connection } from "./connection.js";
import { byId, capital, make, notify, segments } from "./dom.js";
import facts from "./facts.js";
import { Game } from "./game.js";
import { Lobby, modeOf, modeOptions } from "./lobby.js";
import { recall, remember } from "./memory.js";
import { Room } from "./room.js";
import { isMuted } from "./sound.js";
import { ignoreDoublePresses } from "./taps.js";

// The page starts with a "too old" notice, which stays if we stop here or if the browser cannot parse this file.
if (!(window.HTMLDialogElement && Array.prototype.at)) throw new Error("This browser is too old.");

const ROOMS_LISTED = 3;
const WELCOME = "Tic-tac-toe for three. Get your line before the others do.";

let connection, state, you, wakeLock;
const send = (type, fields) => connection?.send(type, fields);
const room = new Room(send);
const lobby = new Lobby(send);
const game = new Game(send);

function showOnly(shown) {
  for (const id of ["front", "lobby", "game"]) byId(id).hidden = id !== shown;
  for (const id of ["connection", "too-old", ...(shown === "front" ? ["foot", "claim"] : [])]) byId(id).hidden = true;
  if (document.body.dataset.shown !== shown) {
    byId("question").close();
    scrollTo(0, 0);
  }
  document.body.dataset.shown = shown;
  keepAwake();
}

// A browser allows that only over HTTPS, and only while the page is in view.
async function keepAwake() {
  if (wakeLock?.released === false || document.hidden || !connection) return;
  wakeLock = { released: false };
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
}

function showPlace(mode) {
  document.body.style.setProperty("--place", `url("${facts.looks[mode] ?? facts.looks.custom}.svg")`);
}

// The rooms that this browser has been in, the latest first, each as its id and what to call it.
const roomsLeft = () =>
  (recall("left") || "")
    .split(",")
    .filter(Boolean)
    .map((entry) => entry.match(/(\S*) ?(.*)/).slice(1));

function noteRoom(id, what) {
  const others = roomsLeft().filter(([other]) => other !== id);
  const kept = [...(what ? [[id, what]] : []), ...others].slice(0, ROOMS_LISTED);
  remember("left", kept.map((entry) => entry.join(" ")).join());
}

const named = (creation) => ({ ...creation, name: recall("name") || (creation.against ? "Player" : "Host") });

function showFront(words) {
  const known = (key, options, usual) => (options.includes(recall(key)) ? recall(key) : usual);
  const choices = {
    mode: known(
      "mode",
      modeOptions.map(([name]) => name),
      "trio",
    ),
    level: known("level", facts.levels, "tricky"),
  };
  const giveUpStarting = () => {
    connection?.stop();
    connection = null;
  };
  const choose = (key) => (value) => {
    giveUpStarting();
    remember(key, value);
    showFront(words);
  };
  const start = (creation) => () => {
    const wanted = named({ mode: choices.mode, ...creation });
    if (JSON.stringify(connection?.creation) !== JSON.stringify(wanted)) giveUpStarting();
    connect(null, wanted);
  };
  showOnly("front");
  showPlace(choices.mode);
  byId("front-words").textContent = words;
  byId("front-choices").hidden = !facts.createsRooms;
  const link = ([id, what]) => Object.assign(make("a", "button large", `Back to your ${what}`), { href: `#${id}` });
  byId("resume").replaceChildren(...roomsLeft().map(link));
  segments("front-mode", modeOptions, choices.mode, choose("mode"));
  const levels = facts.levels.map((level) => [level, capital(level)]);
  segments("front-level", levels, choices.level, choose("level"));
  byId("alone").onclick = start({ against: choices.level });
  byId("create").onclick = start({});
}

function showRoom() {
  showOnly(state.game ? "game" : "lobby");
  room.show(state, you);
  if (state.game) game.show(state, you);
  else {
    game.forget();
    lobby.show(state, you);
  }
  const mode = modeOf(state.rules);
  showPlace(mode?.name);
  noteRoom(connection.room, `${state.is_alone ? "game" : "room"} of ${mode?.title ?? "Custom"}`);
}

const listener = {
  message(message) {
    if (message.type === "welcome") {
      you = message.you;
      history[location.hash ? "replaceState" : "pushState"](null, "", `${location.pathname}#${message.room}`);
      lobby.invite(message);
      game.sendAgain();
      room.askAgain();
    } else if (message.type === "state") {
      state = message;
      showRoom();
    } else if (message.type === "hint") game.hint(message);
    else if (message.type === "reaction" && state) game.react(message, state);
    else if (message.type === "notice") {
      notify(message.words);
      game.giveUpSending();
    }
  },
  trouble(words) {
    byId("too-old").hidden = true;
    Object.assign(byId("connection"), { hidden: false, textContent: words });
  },
  refused(words) {
    // The front page has no field in which to mend a remembered name, so one that is refused is forgotten.
    if (!connection.room && recall("name") && words.includes("name")) {
      remember("name", "");
      connection = new Connection(null, named(connection.creation), listener);
      return;
    }
    const wasAlone = roomsLeft().some(([id, what]) => id === connection.room && what.startsWith("game"));
    noteRoom(connection.room, "");
    history.replaceState(null, "", location.pathname);
    wakeLock?.release?.();
    connection = null;
    game.forget();
    showFront(wasAlone && words.includes("no such room") ? "That game has expired. Start a new one here." : words);
  },
};

function connect(id, creation) {
  connection ??= new Connection(id, creation, listener);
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
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", keepAwake);

ignoreDoublePresses();
showSettings();
const linked = location.hash.match(/^#(?:%\w\w|[^\w-])*([\w-]{1,22})/); // a chat app may have added to it
if (linked) connect(linked[1]);
else if (location.hash) showFront("That link is broken. Ask for the room's whole link.");
else showFront(facts.createsRooms ? WELCOME : "Ask the host for the room's whole link.");
