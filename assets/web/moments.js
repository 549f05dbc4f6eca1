// The moments that decided a finished game. Each plays its lines out on the board, from the server's own pictures.

import { button, byId, refill } from "./dom.js";

const STEP_MILLISECONDS = 800;
const TITLE_MILLISECONDS = 1800; // for a step that starts or ends a line

export class Moments {
  moment = null; // the one that is being shown
  step = null;
  #timer;

  constructor(redraw, speak) {
    Object.assign(this, { redraw, speak });
  }

  list({ game }, mine) {
    const moments = game.moments ?? [];
    const titles = moments.map((moment) => moment.titles.at(mine));
    refill(byId("moments"), [game.id, titles], () =>
      moments.map((moment, index) => button(titles[index], () => this.#toggle(moment, mine))),
    );
    for (const [index, one] of [...byId("moments").children].entries())
      one.setAttribute("aria-pressed", moments[index].number === this.moment?.number);
    byId("moments").hidden = !moments.length;
  }

  stop() {
    clearTimeout(this.#timer);
    this.moment = this.step = null;
  }

  #toggle(moment, mine) {
    const wasShown = moment.number === this.moment?.number;
    this.stop();
    if (wasShown) return this.redraw();
    this.moment = moment;
    this.speak(moment.words.at(mine));
    byId("players").scrollIntoView({ block: "nearest" });
    this.#show(0);
  }

  #show(index) {
    const { steps } = this.moment;
    this.step = steps[index] ?? steps[0]; // it comes to rest on the move itself
    this.redraw();
    const isEdge = index === 0 || steps[index + 1]?.title !== this.step.title;
    if (index < steps.length)
      this.#timer = setTimeout(() => this.#show(index + 1), isEdge ? TITLE_MILLISECONDS : STEP_MILLISECONDS);
  }

  // The state as the board should show it.
  applied(state) {
    if (!this.step) return state;
    const { board, move, cells } = this.step;
    const shown = { board, moves: move.length ? [move] : [], lines: [], story_cells: cells, capturing: null };
    return { ...state, game: { ...state.game, ...shown } };
  }
}
