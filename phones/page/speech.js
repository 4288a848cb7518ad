// What only a screen reader gets.

/** @import { Picture } from "./messages.js" */

import { words } from "./words.js";

const LINES_KEPT = 20;

let logged = 0;

/** With each card by its name: a screen reader would say "J heart suit". @param {string} text */
export function aloud(text) {
  return text
    .replace(/([♠♥♣♦]) (?=(10|[2-9AJQK])[♠♥♣♦])/g, "$1, ")
    .replace(/(10|[2-9AJQK])[♠♥♣♦]/g, (card) => words(card));
}

/** Only what is added to the log is spoken. @param {Picture} shown */
export function addToLog(shown) {
  if (shown.logged === logged) return;
  const log = /** @type {HTMLElement} */ (document.getElementById("log"));
  const unheard = logged ? Math.max(1, shown.logged - logged) : 1;
  for (const line of shown.log.slice(-unheard)) {
    log.append(Object.assign(document.createElement("p"), { textContent: line }));
  }
  while (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
  logged = shown.logged;
}
