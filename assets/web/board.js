// The board. It shows what the server says, and knows no rules.

import { byId, capital, colourOf, goneMarker, isStill, make, marker, refill, shape, speak, spot } from "./dom.js";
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
    const numbers = (length) => Array.from({ length }, (_, index) => make("span", "", index + 1));
    byId("row-numbers").replaceChildren(...numbers(rows));
    byId("col-numbers").replaceChildren(...numbers(cols));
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
    if (this.#cells.length !== rules.rows || this.#cells[0].length !== rules.cols) this.#build(rules);
    const isMyTurn = game.turn === mine && !this.sent;
    const marks = this.#marks(game, mine, isMyTurn);
    for (const [row, cells] of this.#cells.entries()) {
      for (const [col, cell] of cells.entries()) {
        const look = this.#lookOf([row, col], game, seats, marks);
        drawCell(cell, look, seats);
        cell.dataset.note = this.tip?.notes.find((note) => note.row === row && note.col === col)?.word ?? "";
        cell.setAttribute("aria-label", describe([row, col], look, seats));
        cell.setAttribute("aria-disabled", look.classes.taken || !isMyTurn);
      }
    }
    refill(byId("lines"), game.lines, () => game.lines.map(stroke));
  }

  #marks(game, mine, isMyTurn) {
    const dangers = game.dangers.map((danger) => [...danger, 1]); // They go first, and in the order of play.
    const offers = [...dangers, ...(game.capturing?.offers ?? [])];
    const risky = game.capturing?.risky ?? [];
    const taken = recentlyTaken(game, mine).flatMap(({ markers }) => markers);
    return {
      gone: byCell(taken.reverse()),
      offers: byCell(this.showsThreats ? offers : []),
      risky: byCell(isMyTurn ? risky : []),
      last: byCell(game.moves.slice(-1)),
      others: byCell(movesSince(game.moves, mine >= 0 ? mine : game.turn)),
      marked: byCell(game.story_cells),
      winning: byCell(game.lines.flat()),
    };
  }

  // Returns the seat whose marker the cell shows, if only faintly, the seat that has lost one there, and the classes that say how.
  #lookOf([row, col], game, seats, marks) {
    const name = String([row, col]);
    const owner = seats.findIndex((one) => one.marker === game.board[row][col]);
    const isEmpty = owner < 0;
    const isAimed = name === String(this.sent ?? this.aimed);
    const [captor, wouldWin] = marks.offers.get(name) ?? [];
    const [loser = null] = marks.gone.get(name) ?? [];
    let seat = owner;
    if (isEmpty) seat = isAimed ? game.turn : (captor ?? null);
    const classes = {
      [colourOf(seats, seat)]: seat !== null,
      recent: !game.lines.length && !isEmpty && (marks.last.has(name) || marks.others.has(name)),
      taken: !isEmpty,
      landing: marks.last.has(name),
      marked: marks.marked.has(name),
      slip: name === String(game.slip),
      better: name === String(game.better),
      winning: marks.winning.has(name),
      sent: isAimed && Boolean(this.sent),
      aimed: isAimed && !this.sent,
      offer: !isAimed && marks.offers.has(name),
      decisive: wouldWin,
      risky: marks.risky.has(name),
      hinted: name === String(this.hinted ?? this.tip?.cell),
      "in-line": this.aimed?.[0] === row || this.aimed?.[1] === col,
    };
    return { seat, loser, classes };
  }

  capture(state) {
    showCapture(state, (row, col) => this.#cell(row, col));
  }

  acclaim({ seats, game }) {
    const label = make("strong", `feat ${colourOf(seats, game.moves.at(-1)[2])}`, `${capital(game.tactic)}!`);
    byId("frame").append(label);
    setTimeout(() => label.remove(), FEAT_MILLISECONDS);
  }

  celebrate({ seats, game }) {
    if (isStill()) return;
    const origin = this.#cell(...game.moves.at(-1));
    for (let index = 0; index < CONFETTI; index++) {
      const piece = marker(seats, index % 2 ? game.winner : index % seats.length);
      const across = 300 * (Math.random() - 0.5);
      const up = -60 - 160 * Math.random();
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

// Returns the moves after a seat's last one. With no seat, there are none.
function movesSince(moves, seat) {
  if (seat === null) return [];
  return moves.slice(moves.map(([, , mover]) => mover).lastIndexOf(seat) + 1);
}

// Each entry starts with a row and a column, and the map gives the rest of the first entry for each cell.
function byCell(entries) {
  return new Map(entries.map(([row, col, ...rest]) => [String([row, col]), rest]).reverse());
}

// Its pictures are replaced only when they change, so that no marker lands twice.
function drawCell(cell, { seat, loser, classes }, seats) {
  cell.className = ["cell", ...Object.keys(classes).filter((key) => classes[key])].join(" ");
  const lookOf = (one) => one !== null && [seats[one].marker, seats[one].place];
  const pictures = String([lookOf(seat), lookOf(loser), classes.taken]);
  if (cell.dataset.pictures === pictures) return;
  cell.dataset.pictures = pictures;
  cell.replaceChildren();
  if (seat !== null) cell.append(marker(seats, seat));
  if (loser !== null) cell.append(goneMarker(seats, loser));
}

function describe(cell, { seat, loser, classes }, seats) {
  const told = [spot(cell)];
  if (classes.sent) told.push("sending");
  else told.push(classes.taken ? seats[seat].marker : "empty");
  if (classes.offer) told.push(`${seats[seat].marker} can ${classes.decisive ? "win" : "capture"} here`);
  if (loser !== null) told.push("a marker was captured here");
  if (classes.risky) told.push("leaves a pair");
  if (classes.slip) told.push("the mistake");
  if (classes.better) told.push("the better move");
  return told.join(", ");
}

function stroke(line) {
  const [y1, x1] = line[0];
  const [y2, x2] = line.at(-1);
  return shape("line", { x1, y1, x2, y2, pathLength: 1 });
}
