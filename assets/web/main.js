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
import { forgetVisit, isSolo, noteVisit, soloLabel, visits } from "./visits.js";
import { showWaits } from "./waits.js";

// The page starts with a "too old" notice, which stays if we stop here or if the browser cannot parse this file.
if (!(window.HTMLDialogElement && Array.prototype.at)) throw new Error("This browser is too old.");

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

function showBackdrop(mode) {
  const look = facts.looks[mode] ?? facts.looks.custom;
  document.body.style.setProperty("--look", `url("${look}.svg")`);
  document.body.style.setProperty("--look-by-day", `url("${look}-by-day.svg")`);
}

function named(creation) {
  const usual = creation.against ? "Player" : "Host";
  return { ...creation, name: recall("name") || usual };
}

// Against the computers each mode has one room, which keeps the tally.
function roomFor({ mode, against }) {
  const label = soloLabel(facts.modes.find(({ name }) => name === mode).title);
  return against ? visits().find((visit) => visit.label === label)?.id : null;
}

function showFront(words) {
  const known = (key, options, usual) => (options.includes(recall(key)) ? recall(key) : usual);
  const choices = {
    mode: known(
      "mode",
      modeOptions.map(([name]) => name),
      "trio",
    ),
    level: known("level", facts.levels, facts.usualLevel),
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
    connect(roomFor(wanted), wanted);
  };
  showOnly("front");
  showBackdrop(choices.mode);
  byId("front-words").textContent = words;
  byId("front-choices").hidden = !facts.createsRooms;
  const link = ({ id, label }) => Object.assign(make("a", "button", `Back to your ${label}`), { href: `#${id}` });
  byId("visits").replaceChildren(...visits().map(link));
  segments("front-mode", modeOptions, choices.mode, choose("mode"));
  const levels = facts.levels.map((level) => [level, capital(level)]);
  segments("front-level", levels, choices.level, choose("level"));
  byId("alone").onclick = start({ against: choices.level });
  byId("create").onclick = start({});
}

function showRoom() {
  showOnly(state.game ? "game" : "lobby");
  room.show(state, you);
  showWaits(state);
  if (state.game) game.show(state, you);
  else {
    game.forget();
    lobby.show(state, you);
  }
  const mode = modeOf(state.rules);
  showBackdrop(mode?.name);
  noteVisit(connection.room, state, you, mode?.title ?? "Custom");
  const level = connection.creation?.against;
  connection.creation = null;
  if (level && state.is_alone) room.playOnAgainst(level);
}

const listener = {
  message(message) {
    if (message.type === "welcome") {
      you = message.you;
      history[location.hash ? "replaceState" : "pushState"](null, "", `${location.pathname}#${message.room}`);
      lobby.invite(message);
      game.sendAgain();
      if (message.notice) notify(message.notice);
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
    const { room: id, creation } = connection;
    const visit = visits().find((one) => one.id === id);
    forgetVisit(id);
    // The front page has no field in which to mend a remembered name, so one that is refused is forgotten.
    const isNameRefused = creation && recall("name") && words.includes("name");
    if (isNameRefused) remember("name", "");
    if (isNameRefused || (creation && visit)) {
      connection = new Connection(null, named(creation), listener);
      return;
    }
    const wasAlone = visit && isSolo(visit);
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
