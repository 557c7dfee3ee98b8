// The editor for a strip of coins.

import { all, byId, make } from "./common.js";

const CELLS = 26;

export class StripEditor {
  /** @type {number[]} */ coins = [];

  /** @param {(coins: number[]) => void} change */
  constructor(change) {
    this.change = change;
    for (let cell = 0; cell < CELLS; cell++) {
      const button = /** @type {HTMLElement} */ (make("button", { "data-cell": cell }, `${cell}`));
      button.addEventListener("pointerdown", (event) => button.setPointerCapture(event.pointerId));
      button.addEventListener("pointerup", (event) => {
        const under = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-cell");
        if (under) this.move(cell, Number(under));
      });
      // A click with no pointer comes from the keyboard.
      button.addEventListener("click", (event) => event.detail === 0 && this.move(cell, cell));
      button.addEventListener("keydown", (event) => {
        const to = cell + ({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0);
        if (to === cell || to < 0 || to >= CELLS) return;
        this.move(cell, to);
        all("#strip button")[to].focus();
      });
      byId("strip").append(button);
    }
  }

  /** Moves a coin to an empty cell; on the spot, adds or removes one. @param {number} from @param {number} to */
  move(from, to) {
    const [others, hasCoin] = [this.coins.filter((cell) => cell !== from), this.coins.includes(from)];
    if (from === to) this.change(hasCoin ? others : [...others, to].sort((a, b) => a - b));
    else if (hasCoin && !others.includes(to)) this.change([...others, to].sort((a, b) => a - b));
  }

  /** @param {number[]} coins @param {string[]} winning */
  show(coins, winning) {
    this.coins = coins;
    const marked = winning.flatMap((move) => move.split("-").map(Number));
    all("#strip button").forEach((button, cell) => {
      button.setAttribute("aria-pressed", `${coins.includes(cell)}`);
      button.classList.toggle("winning", marked.includes(cell));
    });
  }
}
