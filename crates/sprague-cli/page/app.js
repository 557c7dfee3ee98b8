// The page's state, and the answer that follows each change to it.

import { all, ask, byId, download, make } from "./common.js";
import { Match, showScene } from "./match.js";
import { PictureEditor, pictureText } from "./picture.js";
import { StripEditor } from "./strip.js";

/**
 * A link holds this as JSON, with the version of its form.
 * @typedef {{version: 1, mode: string, edges: import("./picture.js").Edge[], coins: number[],
 *   text: string, misere: boolean}} State
 */

/** @type {State} */
const START = {
  version: 1,
  mode: "picture",
  edges: [
    [[220, 360], [220, 250], "green"], [[220, 250], [380, 250], "green"], [[380, 250], [380, 360], "green"],
    [[220, 250], [300, 160], "green"], [[300, 160], [380, 250], "green"], [[300, 160], [300, 100], "green"],
    [[300, 100], [340, 50], "green"], [[500, 360], [500, 280], "green"],
  ],
  coins: [1, 3, 7],
  text: "nim 3 4 5",
  misere: false,
};
const EXAMPLES = {
  "A red-blue tree": "hackenbush 0-1:B 1-2:R 1-3:B 3-4:R 0-5:R 5-6:B",
  "A flower garden": "hackenbush 0-1 1-2 2-2:B 2-2:B 2-2:B 0-3 3-3:R 3-3:R",
  "A sum of three games": "nim 3 4 + silver-dollar 1 3 7 + hackenbush 0-1 1-2 2-3 3-1",
  "A hot game": "value {7|3||1|-1}",
};

let state = START;
/** @type {State[]} */
const past = [];
/** @type {?Match} */
let match = null;
let pending = new AbortController();
const picture = new PictureEditor((edges) => change({ edges }));
const strip = new StripEditor((coins) => change({ coins }));

/** @param {boolean} isPlaced */
function position(isPlaced) {
  if (state.mode === "picture") return pictureText(state.edges, isPlaced);
  return state.mode === "strip" ? ["silver-dollar", ...state.coins].join(" ") : state.text;
}

/** @param {Partial<State>} changes */
function change(changes) {
  past.push(state);
  state = { ...state, ...changes };
  match?.pause();
  match = null;
  refresh();
}

function undo() {
  if (match) return match.undo();
  state = past.pop() ?? state;
  refresh();
}

/** @param {string[]} winning */
function showEditors(winning) {
  picture.show(state.edges, winning);
  strip.show(state.coins, winning);
}

/** @param {import("./common.js").View} view */
function showAnswer({ value, verdict, note, winning, count, explanation }) {
  byId("value").textContent = value && value.length > 2000 ? "Too long to show" : (value ?? "");
  byId("value").classList.toggle("long", (value ?? "").length > 24);
  byId("verdict").textContent = note ? `${verdict} ${note}` : verdict;
  byId("count").textContent = count === null ? "" : `${count} winning move${count === "1" ? "" : "s"}`;
  /** @type {Record<string, string>} */
  const owners = { either: "", left: "Left: ", right: "Right: " };
  byId("winning").replaceChildren(...winning.map(({ move, player, text }) => make("span", { title: text }, owners[player] + move)));
  byId("explanation").replaceChildren(...(explanation ?? []).map((text) => make(text.includes("\n") ? "pre" : "p", {}, text)));
}

async function refresh() {
  pending.abort();
  const { signal } = (pending = new AbortController());
  const [shown, marks] = [match ? "play" : state.mode, byId("marks").checked];
  match?.pause();
  for (const part of all("[data-when]")) part.toggleAttribute("hidden", !part.dataset.when?.includes(shown));
  for (const tab of all("[data-mode]")) tab.setAttribute("aria-pressed", `${tab.dataset.mode === state.mode}`);
  if (byId("text").value !== position(false) && !match) byId("text").value = position(false);
  byId("misere").checked = state.misere;
  byId("play").textContent = match ? "Stop" : "Play";
  byId("undo").disabled = (match ? match.moves : past).length === 0;
  byId("reasons").hidden = Boolean(match) && !marks;
  byId("answer").classList.add("stale");
  showEditors([]);
  const question = { position: position(Boolean(match)), misere: state.misere, explain: true, moves: 200 };
  const isDrawn = shown === "play" || shown === "text";
  const view = await ask({ ...question, after: match?.moves, turn: match?.turn, marks: isDrawn ? marks : null }, signal).catch((error) => error);
  // A newer question has been asked since.
  if (signal.aborted) return;
  // Browsers limit how often this may be called, and a missed call only delays the link.
  try {
    history.replaceState(null, "", `#${encodeURIComponent(JSON.stringify(state))}`);
  } catch (error) {
    console.warn(error);
  }
  byId("error").textContent = view instanceof Error ? view.message : "";
  byId("warning").textContent = view instanceof Error ? "" : view.warnings.join("\n");
  if (view instanceof Error) return;
  byId("answer").classList.remove("stale");
  showAnswer(view);
  if (isDrawn) showScene(view);
  else showEditors(marks ? view.winning.map((/** @type {{move: string}} */ each) => each.move) : []);
  if (match) byId("text").value = view.position ?? "";
  match?.show(view);
}

function openLink() {
  try {
    const linked = { ...START, ...JSON.parse(decodeURIComponent(location.hash.slice(1)) || "{}") };
    if (linked.version !== 1 || !["picture", "strip", "text"].includes(linked.mode)) throw new Error();
    picture.show(linked.edges, []);
    strip.show([...linked.coins], []);
    change(linked);
  } catch {
    change({ ...START, mode: "text", text: "(This link is damaged.)" });
  }
}

/** @param {string} pen */
function choosePen(pen) {
  picture.pen = pen;
  for (const button of all("[data-pen]")) button.setAttribute("aria-pressed", `${button.dataset.pen === pen}`);
}

for (const tab of all("[data-mode]")) tab.onclick = () => change({ mode: tab.dataset.mode });
for (const button of all("[data-pen]")) button.onclick = () => choosePen(button.dataset.pen ?? "green");
byId("text").oninput = () => change({ mode: "text", text: byId("text").value });
byId("misere").onchange = () => change({ misere: byId("misere").checked });
byId("marks").onchange = refresh;
byId("undo").onclick = undo;
byId("clear").onclick = () => change(state.mode === "picture" ? { edges: [] } : { coins: [] });
byId("gallery").onchange = () => byId("gallery").value && change({ mode: "text", text: byId("gallery").value });
byId("play").onclick = () => {
  match?.pause();
  match = match ? null : new Match(refresh);
  byId("marks").checked = !match;
  byId("scene").replaceChildren();
  refresh();
};
byId("link").onclick = async () => {
  const isCopied = await navigator.clipboard.writeText(location.href).then(() => true, () => false);
  byId("link").textContent = isCopied ? "Copied" : "Copy it from the address bar";
  setTimeout(() => (byId("link").textContent = "Copy link"), 2000);
};
byId("save-text").onclick = () => download("position.txt", "text/plain", `${byId("text").value}\n`);
byId("save-svg").onclick = async () => {
  const question = { position: position(true), misere: state.misere, after: match?.moves, marks: byId("marks").checked };
  const { svg, undrawn } = await ask(question).catch((error) => ({ svg: null, undrawn: error.message }));
  if (svg) download("position.svg", "image/svg+xml", svg);
  else byId("error").textContent = undrawn;
};
addEventListener("hashchange", openLink);
addEventListener("keydown", (event) => {
  if (/** @type {Element} */ (event.target).matches("textarea, select")) return;
  const pen = { g: "green", b: "blue", r: "red", e: "erase" }[event.key];
  if ((event.ctrlKey || event.metaKey) && event.key === "z") undo();
  else if (pen && !event.ctrlKey && !event.metaKey) choosePen(pen);
});

choosePen("green");
openLink();
past.length = 0;
byId("undo").disabled = true;
/** @type {{name: string, example: string}[]} */
const games = await (await fetch("api/games")).json();
const examples = [...Object.entries(EXAMPLES), ...games.map(({ name, example }) => [name, example])];
byId("gallery").append(...examples.map(([name, value]) => make("option", { value }, name)));
