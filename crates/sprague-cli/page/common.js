// What the page's parts share: elements, and questions to the server.

/**
 * @typedef {{move: string, player: string, text: string}} Move
 * @typedef {{verdict: string, position: ?string, value: ?string, outcome: string, winning: Move[],
 *   count: ?string, explanation: ?string[], svg: ?string, undrawn: ?string, legal: ?Move[],
 *   choice: ?Move, warnings: string[], note: ?string}} View
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} selector @param {ParentNode} [root] */
export const all = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Text is only ever set as text, so no name can become markup.
 * @param {string} tag @param {Record<string, string | number>} attributes @param {string} [text]
 */
export function make(tag, attributes, text = "") {
  const isShape = ["path", "circle", "rect", "text"].includes(tag);
  const element = isShape
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = text;
  return element;
}

/** @param {object} question @param {AbortSignal} [signal] @returns {Promise<View>} */
export async function ask(question, signal) {
  const request = { method: "POST", body: JSON.stringify(question), signal };
  const response = await fetch("api/view", request).catch(() => {
    throw new Error("The server does not answer. Is `sprague serve` still running?");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** @param {string} name @param {string} type @param {string} content */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  /** @type {HTMLElement} */ (make("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}
