// The board. It shows what the server says, and knows no rules.

import { byId, capital, isStill, make, marker, picture, shape, speak, spot } from "./dom.js";
import { recentlyTaken, showCapture } from "./pairs.js";

const SAFE_TOUCH = 34; // pixels; on a smaller cell a finger first aims, and then confirms
const CONFETTI = 36;
const FEAT_MILLISECONDS = 1500;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Board {
  aimed = null; // [row, col]
  sent = null; // until the server has answered
  hinted = null;
  showsThreats = false;
  #cells = [];
  #isTouch = false;

  constructor(choose, aim) {
    Object.assign(this, { choose, aim });
    byId("board").addEventListener("pointerdown", (event) => (this.#isTouch = event.pointerType !== "mouse"));
    addEventListener("keydown", () => {
      this.#isTouch = false;
      byId("board").classList.add("by-keys");
    });
  }

  #cell(row, col) {
    return this.#cells[row]?.[col];
  }

  get needsAiming() {
    return this.#cell(0, 0).offsetWidth < SAFE_TOUCH && matchMedia("(any-pointer: coarse)").matches;
  }

  focus() {
    byId("board").querySelector('[tabindex="0"]').focus({ preventScroll: true });
  }

  #build({ rows, cols }) {
    const newCell = (row, col) => {
      const cell = make("button", "cell");
      cell.tabIndex = row === rows >> 1 && col === cols >> 1 ? 0 : -1;
      cell.addEventListener("click", () => this.#press(cell, row, col));
      cell.addEventListener("focus", () => {
        for (const other of this.#cells.flat()) other.tabIndex = other === cell ? 0 : -1;
      });
      cell.addEventListener("keydown", (event) => {
        const step = ARROWS[event.key];
        if (step) event.preventDefault();
        if (step) this.#cell(row + step[0], col + step[1])?.focus();
      });
      return cell;
    };
    this.#cells = Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => newCell(row, col)));
    byId("board").replaceChildren(...this.#cells.flat());
    byId("frame").style.setProperty("--rows", rows);
    byId("frame").style.setProperty("--cols", cols);
    for (const id of ["lines", "flanks"]) byId(id).setAttribute("viewBox", `-0.5 -0.5 ${cols} ${rows}`);
  }

  #press(cell, row, col) {
    if (cell.getAttribute("aria-disabled") === "true")
      return speak(cell.classList.contains("taken") ? "That cell is taken." : "It is not your turn.");
    const needsAim = this.#isTouch && (cell.offsetWidth < SAFE_TOUCH || cell.classList.contains("risky"));
    if (needsAim && !cell.classList.contains("aimed")) this.aim([row, col]);
    else this.choose([row, col]);
  }

  show({ rules, seats, game }, mine) {
    const isMyTurn = game.turn === mine && !this.sent;
    const byCell = (entries) => new Map(entries.map(([row, col, ...rest]) => [`${row},${col}`, rest]).reverse());
    const ghosts = byCell(recentlyTaken(game, mine).flatMap(({ markers }) => markers));
    const dangers = game.dangers.map((danger) => [...danger, 1]); // they go first, and in the order of play
    const offers = byCell(this.showsThreats ? [...dangers, ...(game.capturing?.offers ?? [])] : []);
    const risky = byCell((isMyTurn && game.capturing?.risky) || []);
    if (this.#cells.length !== rules.rows || this.#cells[0].length !== rules.cols) this.#build(rules);
    const recent = game.moves.slice(-1).map(([row, col]) => `${row},${col}`);
    const marked = game.story_cells.map(String);
    const winning = new Set(game.lines.flat().map(String));
    for (const [row, cells] of this.#cells.entries()) {
      for (const [col, cell] of cells.entries()) {
        const name = `${row},${col}`;
        const owner = seats.findIndex((one) => one.marker === game.board[row][col]);
        const isEmpty = owner < 0;
        const isAimed = name === String(this.sent ?? this.aimed);
        const [captor, wouldWin] = offers.get(name) ?? [];
        const seat = isEmpty ? (isAimed ? game.turn : (captor ?? ghosts.get(name)?.[0] ?? null)) : owner;
        const classes = {
          [`seat-${seat}`]: seat !== null,
          recent: !game.lines.length && !isEmpty && recent.includes(name),
          taken: !isEmpty,
          landing: name === recent.at(-1),
          marked: marked.includes(name),
          winning: winning.has(name),
          [this.sent ? "sent" : "aimed"]: isAimed,
          ghost: isEmpty && !isAimed && !offers.has(name) && ghosts.has(name),
          offer: !isAimed && offers.has(name),
          decisive: wouldWin,
          risky: risky.has(name),
          hinted: name === String(this.hinted),
          "in-line": this.aimed?.[0] === row || this.aimed?.[1] === col,
        };
        cell.className = ["cell", ...Object.keys(classes).filter((key) => classes[key])].join(" ");
        const told = [
          spot([row, col]),
          classes.sent ? "sending" : isEmpty ? "empty" : seats[seat].marker,
          classes.offer && `${seats[captor].marker} can ${wouldWin ? "win" : "capture"} here`,
          ghosts.has(name) && "a marker was captured here",
          classes.risky && "leaves a pair",
        ];
        cell.setAttribute("aria-label", told.filter(Boolean).join(", "));
        cell.setAttribute("aria-disabled", !(isEmpty && isMyTurn));
        const look = seat === null ? "" : `${seats[seat].marker} ${isEmpty} ${ghosts.has(name)}`;
        const cross = ghosts.has(name) ? [picture("cross", "cross")] : [];
        if ((cell.dataset.look ?? "") !== look) cell.replaceChildren(...(look ? [marker(seats, seat), ...cross] : []));
        cell.dataset.look = look;
      }
    }
    if (byId("lines").childElementCount !== game.lines.length) byId("lines").replaceChildren(...game.lines.map(stroke));
  }

  capture(state) {
    showCapture(state, (row, col) => this.#cell(row, col));
  }

  acclaim({ game }) {
    const label = make("strong", `feat seat-${game.moves.at(-1)[2]}`, `${capital(game.tactic)}!`);
    byId("frame").append(label);
    setTimeout(() => label.remove(), FEAT_MILLISECONDS);
  }

  celebrate({ seats, game }) {
    if (isStill()) return;
    const origin = this.#cell(...game.moves.at(-1));
    for (let index = 0; index < CONFETTI; index++) {
      const piece = marker(seats, index % 2 ? game.winner : index % seats.length);
      const [across, up] = [300 * (Math.random() - 0.5), -60 - 160 * Math.random()];
      const path = [
        [0, 0],
        [across * 0.7, up],
        [across, 120],
      ].map(([x, y]) => `translate(${x}px, ${y}px)`);
      piece.classList.add("confetti");
      Object.assign(piece.style, { left: `${origin.offsetLeft}px`, top: `${origin.offsetTop}px` });
      byId("frame").append(piece);
      piece.animate({ transform: path, opacity: [1, 1, 0] }, { duration: 1400, easing: "ease-out" }).onfinish = () =>
        piece.remove();
    }
  }
}

function stroke(line) {
  const [[y1, x1], [y2, x2]] = [line[0], line.at(-1)];
  return shape("line", { x1, y1, x2, y2, pathLength: 1 });
}
