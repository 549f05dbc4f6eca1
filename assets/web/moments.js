// The moments that decided a finished game. Each plays its lines out on the board, from the server's own pictures.

import { button, byId, refill, speak } from "./dom.js";
import { spokenStep } from "./speech.js";

const STEP_MILLISECONDS = 900;
const TITLE_MILLISECONDS = 2200; // for a step that starts or ends a line

export class Moments {
  moment = null; // the one that is being shown
  step = null;
  #timer;

  // `redraw` is told whether the step is a new move, whose captures are to be animated.
  constructor(redraw) {
    this.redraw = redraw;
  }

  list(state, reader) {
    Object.assign(this, { state, reader });
    const { moments, id } = state.game;
    const titles = moments.map((moment) => moment.titles.at(reader));
    const newButton = (moment, index) => button(titles[index], () => this.#toggle(moment));
    refill(byId("moments"), [id, titles], () => moments.map(newButton));
    for (const [index, one] of [...byId("moments").children].entries())
      one.setAttribute("aria-pressed", moments[index].number === this.moment?.number);
    byId("moments").hidden = !moments.length;
  }

  stop() {
    clearTimeout(this.#timer);
    this.moment = null;
    this.step = null;
  }

  get title() {
    if (!this.step) return "";
    if (this.step === this.moment.steps[0]) return this.moment.titles.at(this.reader);
    const result = this.step.headlines.at(this.reader);
    return result ? `${this.step.title}: ${result}` : this.step.title;
  }

  #toggle(moment) {
    const wasShown = moment.number === this.moment?.number;
    this.stop();
    if (wasShown) return this.redraw(false);
    this.moment = moment;
    byId("players").scrollIntoView({ block: "nearest" });
    this.#show(0);
  }

  #show(index) {
    const { steps, words } = this.moment;
    if (index === steps.length) {
      this.step = steps[0]; // It comes to rest on the move itself.
      return this.redraw(false);
    }
    const titleBefore = this.title;
    this.step = steps[index];
    this.redraw(true);
    const newTitle = index === 0 || this.title !== titleBefore ? this.title : "";
    speak(...spokenStep(this.applied(this.state), this.reader, newTitle), index === 0 && words.at(this.reader));
    const isEdge = index === 0 || steps[index + 1]?.title !== this.step.title;
    this.#timer = setTimeout(() => this.#show(index + 1), isEdge ? TITLE_MILLISECONDS : STEP_MILLISECONDS);
  }

  // Returns the state as the board and the cards should show it.
  applied(state) {
    if (!this.step) return state;
    const { board, move, cells, lines, winner, pairs, taken, slip, better } = this.step;
    const capturing = state.game.capturing && {
      pairs,
      taken: taken.map((pair) => ({ ...pair, move: 0 })),
      offers: [],
      risky: [],
    };
    const moves = move.length ? [move] : [];
    const shown = { board, moves, lines, winner, capturing, slip, better, story_cells: cells, dangers: [] };
    return { ...state, game: { ...state.game, ...shown } };
  }
}
