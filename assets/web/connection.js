// The socket. It comes back by itself, with the secret that holds this browser's seat.

import facts from "./facts.js";
import { recall, remember } from "./memory.js";

const LONGEST_WAIT = 3000;
const ANSWER_WITHIN = 5000; // a socket can be dead without having closed
const QUIET_BEFORE_PING = 4000;
const WAKING = 1000;
const LOST = "The connection is lost. Your seat is kept. Trying again...";
const KEPT_FOR_LATER = ["computer", "command", "configure", "join"]; // while the connection is down
const MOST_UNSENT = 9;

export class Connection {
  #socket;
  #timer; // for the next ping, or else for the next attempt
  #isAnswerDue = false;
  #unsent = [];
  #wait = 0;
  #hasGreeted = false;
  #isOver = false;

  // `listener` has message(message), trouble(words) and refused(words).
  constructor(room, creation, listener) {
    Object.assign(this, { room, creation, listener });
    this.#open();
    // A phone that has slept may hold a socket that the server gave up long ago.
    document.addEventListener("visibilitychange", () => document.hidden || this.#reopen());
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.#reopen());
  }

  send(type, fields) {
    if (this.#isOver) return;
    const isOpen = this.#socket.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket.send(JSON.stringify({ type, ...fields }));
    else if (KEPT_FOR_LATER.includes(type)) this.#unsent = [...this.#unsent, [type, fields]].slice(-MOST_UNSENT);
    if (!this.#isAnswerDue) this.#retryIn(ANSWER_WITHIN);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#isOver = true;
    this.#socket.close();
    this.#socket = null;
  }

  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #retryIn(milliseconds) {
    this.#isAnswerDue = true;
    this.#after(milliseconds, () => {
      if (!this.#wait) this.listener.trouble(LOST);
      this.#open();
    });
  }

  #reopen() {
    if (!this.#hasGreeted || this.#isOver) return;
    const socket = this.#open();
    setTimeout(() => socket === this.#socket && !socket.readyState && this.listener.trouble(LOST), WAKING);
  }

  #open() {
    const address = new URL("ws", location.href);
    address.protocol = location.protocol.replace("http", "ws");
    const old = this.#socket;
    const socket = new WebSocket(address);
    this.#socket = socket;
    const whileCurrent = (handle) => (event) => socket === this.#socket && handle(event);
    if (old?.readyState === WebSocket.CONNECTING) old.close();
    this.#retryIn(2 * ANSWER_WITHIN);
    socket.onopen = whileCurrent(() => this.#greet());
    socket.onmessage = whileCurrent((event) => {
      old?.close(); // only now, so that nobody sees this seat as away
      this.#hear(JSON.parse(event.data));
    });
    socket.onclose = whileCurrent((event) => this.#lost(event));
    return socket;
  }

  #greet() {
    const { version } = facts;
    if (this.room) this.send("hello", { version, room: this.room, secret: recall(`secret ${this.room}`) });
    else this.send("create", { version, ...this.creation });
  }

  #hear(message) {
    this.#after(QUIET_BEFORE_PING, () => this.send("ping"));
    this.#isAnswerDue = false;
    this.#wait = 0;
    if (message.type === "welcome") {
      this.#hasGreeted = true;
      this.room = message.room;
      remember(`secret ${this.room}`, message.secret);
      for (const unsent of this.#unsent.splice(0)) this.send(...unsent);
    }
    this.listener.message(message);
  }

  #lost({ code, reason }) {
    clearTimeout(this.#timer);
    this.#isOver = code === facts.refused;
    if (this.#isOver) return this.listener.refused(reason);
    this.listener.trouble(reason || LOST);
    this.#wait = Math.min(LONGEST_WAIT, 2 * this.#wait + 250);
    this.#retryIn(this.#wait);
  }
}
