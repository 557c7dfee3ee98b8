// The Hackenbush editor. A picture is its edges, each between two points.

import { byId, make } from "./common.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {[Point, Point, string]} Edge
 */

const GROUND = 360;
const REACH = 18;
const board = /** @type {SVGSVGElement} */ (/** @type {unknown} */ (byId("picture")));

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Each point's name, by its coordinates. @param {Edge[]} edges */
function names(edges) {
  const named = new Map();
  let [feet, others] = [0, 0];
  for (const point of edges.flatMap(([from, to]) => [from, to])) {
    if (!named.has(`${point}`)) named.set(`${point}`, point[1] === GROUND ? `g${++feet}` : `${++others}`);
  }
  return /** @type {Map<string, string>} */ (named);
}

/** @param {Edge} edge @param {Map<string, string>} named */
const notation = ([from, to, colour], named) =>
  `${named.get(`${from}`)}-${named.get(`${to}`)}${colour === "green" ? "" : `:${colour}`}`;

/** The position; if `isPlaced`, as DOT, which keeps the drawing. @param {Edge[]} edges @param {boolean} isPlaced */
export function pictureText(edges, isPlaced) {
  const named = names(edges);
  const feet = [...named.values()].filter((name) => name.startsWith("g"));
  const start = `hackenbush${feet.length ? ` ground=${feet}` : ""}`;
  if (!isPlaced) return [start, ...edges.map((edge) => notation(edge, named))].join(" ");
  const points = [...named].map(([point, name]) => `${name} [pos="${point}"];`);
  const links = edges.map(([a, b, colour]) => `${named.get(`${a}`)} -- ${named.get(`${b}`)} [color=${colour}];`);
  return `${start} graph { ${points.join(" ")} ${links.join(" ")} }`;
}

/** An edge's path, apart from its earlier twins. @param {Edge[]} edges @param {number} index */
function path(edges, index) {
  /** @param {Edge} edge */
  const key = ([from, to]) => [`${from}`, `${to}`].sort().join(" ");
  const own = key(edges[index]);
  const rank = edges.slice(0, index).filter((edge) => key(edge) === own).length;
  const [[x, y], [u, v]] = own.split(" ").map((point) => point.split(",").map(Number));
  const swing = Math.ceil(rank / 2) * (rank % 2 ? 1 : -1);
  if (x === u && y === v) {
    /** @param {number} turn */
    const out = (turn) => `${x + 85 * Math.sin(1.2 * swing + turn)} ${y - 85 * Math.cos(1.2 * swing + turn)}`;
    return `M${x} ${y}C${out(-0.5)} ${out(0.5)} ${x} ${y}`;
  }
  const bend = (40 * swing) / Math.hypot(u - x, v - y);
  return `M${x} ${y}Q${(x + u) / 2 + bend * (v - y)} ${(y + v) / 2 - bend * (u - x)} ${u} ${v}`;
}

export class PictureEditor {
  /** @type {Edge[]} */ edges = [];
  /** @type {?Point} */ start = null;
  /** @type {Point} */ cursor = [320, GROUND];
  pen = "green";
  draft = make("path", {});
  ring = make("circle", { class: "cursor", r: 11 });

  /** @param {(edges: Edge[]) => void} change */
  constructor(change) {
    this.change = change;
    board.addEventListener("pointerdown", (event) => {
      board.setPointerCapture(event.pointerId);
      this.follow(event);
      if (this.pen === "erase") this.erase();
      else this.start = this.snap();
    });
    board.addEventListener("pointermove", (event) => this.follow(event));
    board.addEventListener("pointerup", () => this.finish(false));
    board.addEventListener("pointercancel", () => (this.start = null));
    board.addEventListener("dblclick", () => {
      this.start = this.pen === "erase" ? null : this.snap();
      this.finish(true);
    });
    board.addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
    this.moveTo(x, y);
  }

  /** @param {number} x @param {number} y */
  moveTo(x, y) {
    this.cursor = [Math.round(Math.min(630, Math.max(10, x))), Math.round(Math.min(GROUND, Math.max(10, y)))];
    this.ring.setAttribute("transform", `translate(${this.cursor})`);
    this.draft.setAttribute("class", this.pen);
    this.draft.setAttribute("d", this.start ? `M${this.start}L${this.snap()}` : "");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const step = { ArrowLeft: [-20, 0], ArrowRight: [20, 0], ArrowUp: [0, -20], ArrowDown: [0, 20] }[event.key] ?? [0, 0];
    if (event.key === "Enter" && this.pen !== "erase") {
      if (this.start) this.finish(true);
      else this.start = this.snap();
    } else if (["Enter", "Delete", "Backspace"].includes(event.key)) this.erase();
    else if (event.key === "Escape") this.start = null;
    else if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    this.moveTo(this.cursor[0] + step[0], this.cursor[1] + step[1]);
  }

  /** The dot or the ground near the cursor, or else the cursor. @returns {Point} */
  snap() {
    const dot = this.edges.flatMap(([from, to]) => [from, to]).find((point) => distance(point, this.cursor) < REACH);
    return dot ?? [this.cursor[0], this.cursor[1] > GROUND - REACH ? GROUND : this.cursor[1]];
  }

  /** @param {boolean} mayLoop */
  finish(mayLoop) {
    const [from, to] = [this.start, this.snap()];
    this.start = null;
    this.draft.setAttribute("d", "");
    if (!from || !(mayLoop || distance(from, to) >= REACH)) return;
    this.change([...this.edges, [from, distance(from, to) < REACH ? from : to, this.pen]]);
  }

  erase() {
    const gaps = [.../** @type {NodeListOf<SVGPathElement>} */ (board.querySelectorAll("[data-edge]"))].map((edge) => {
      const points = Array.from({ length: 39 }, (_, at) => edge.getPointAtLength((edge.getTotalLength() * (at + 1)) / 40));
      return Math.min(...points.map(({ x, y }) => distance([x, y], this.cursor)));
    });
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (gaps[nearest] < REACH) this.change(this.edges.filter((_, index) => index !== nearest));
  }

  /** @param {Edge[]} edges @param {string[]} winning */
  show(edges, winning) {
    this.edges = edges;
    const [named, paths] = [names(edges), edges.map((_, index) => path(edges, index))];
    const halos = paths.filter((_, index) => winning.includes(notation(edges[index], named)));
    const dots = [...named].flatMap(([point, name]) => {
      const [x, y] = point.split(",").map(Number);
      const label = y === GROUND ? { x: x - 8, y: y + 22 } : { x: x + 9, y: y - 7 };
      return [make("circle", { cx: x, cy: y, r: 5 }), make("text", label, name)];
    });
    board.replaceChildren(
      make("rect", { class: "soil", y: GROUND, width: 640, height: 40 }),
      make("path", { class: "horizon", d: `M0 ${GROUND}H640` }),
      ...halos.map((d) => make("path", { class: "halo", d })),
      ...paths.map((d, index) => make("path", { class: edges[index][2], d, "data-edge": index })),
      this.draft,
      ...dots,
      this.ring,
    );
    this.moveTo(...this.cursor);
  }
}
