// A game in progress, and the scene that it is played on. It knows no game's rules.

import { all, byId, make } from "./common.js";

/** Shows the server's drawing. Edges that have gone from the last one fall. @param {import("./common.js").View} view */
export function showScene(view) {
  const scene = byId("scene");
  if (!view.svg) return scene.replaceChildren(make("p", { class: "help" }, view.undrawn ?? ""));
  const svg = new DOMParser().parseFromString(view.svg, "image/svg+xml").documentElement;
  svg.style.maxWidth = `${2 * Number(svg.getAttribute("width"))}px`;
  /** @param {Element} shape */
  const outline = (shape) => shape.lastElementChild?.getAttribute("d");
  const [before, after] = [all("[data-move]:not(.falling)", scene), all("[data-move]", svg).map(outline)];
  const [oldParts, parts] = [all("g[transform]", scene), all("g[transform]", svg)];
  if (after.every((path) => before.map(outline).includes(path))) {
    for (const shape of before.filter((shape) => !after.includes(outline(shape)) && /[QC]/.test(outline(shape) ?? ""))) {
      const part = parts[oldParts.indexOf(/** @type {HTMLElement} */ (shape.parentElement))];
      shape.setAttribute("class", "falling");
      shape.addEventListener("animationend", () => shape.remove());
      part?.append(shape);
    }
  }
  scene.replaceChildren(svg);
}

export class Match {
  /** @type {string[]} */ moves = [];
  timer = 0;

  /** @param {() => void} refresh */
  constructor(refresh) {
    this.refresh = refresh;
    this.you = byId("side").value;
    this.isSolo = byId("opponent").value === "computer";
    this.offset = byId("starter").value === "you" ? 0 : 1;
  }

  get isYours() {
    return (this.moves.length + this.offset) % 2 === 0;
  }

  get turn() {
    return this.isYours === (this.you === "left") ? "left" : "right";
  }

  /** Cancels a move that is waiting, and takes no other until the next view. */
  pause() {
    clearTimeout(this.timer);
    byId("legal").replaceChildren();
    byId("scene").onclick = null;
  }

  /** @param {string} move */
  play(move) {
    this.moves.push(move);
    this.refresh();
  }

  undo() {
    do this.moves.pop();
    while (this.isSolo && !this.isYours && this.moves.length > 0);
    this.refresh();
  }

  /** @param {import("./common.js").View} view */
  show(view) {
    const [legal, last] = [view.legal ?? [], this.moves.at(-1)];
    const players = this.isSolo ? ["You", "The computer"] : ["Left (blue)", "Right (red)"];
    const mover = Number(this.isSolo ? !this.isYours : this.turn === "right");
    const played = last ? `${players[1 - mover]} played ${last}. ` : "";
    const status = byId("status");
    if (legal.length === 0) {
      // The outcome says whether having no move wins, as it does in misère play.
      const winner = players[view.outcome === "N" ? mover : 1 - mover];
      status.textContent = `${played}No move is left. ${winner} ${winner === "You" ? "win" : "wins"}!`;
    } else if (this.isSolo && !this.isYours) {
      status.textContent = `${played}The computer is thinking.`;
      this.timer = window.setTimeout(() => this.play((view.choice ?? legal[0]).move), 850);
    } else {
      status.textContent = `${played}${this.isSolo ? "Your" : `${players[mover]}'s`} move: click in the picture, or below.`;
      for (const { move, text } of legal.slice(0, 200)) {
        const button = make("button", { title: text }, move);
        button.addEventListener("click", () => this.play(move));
        byId("legal").append(button);
      }
      for (const shape of all("#scene [data-move]")) {
        shape.classList.toggle("legal", legal.some(({ move }) => move === shape.dataset.move));
      }
      byId("scene").onclick = (event) => {
        const move = /** @type {Element} */ (event.target).closest(".legal")?.getAttribute("data-move");
        if (move) this.play(move);
      };
    }
  }
}
