// Cards, piles and buttons as elements. Whatever comes from the table is set as text, never as markup.

/** @import { Button, Person, Pile, ShownCard } from "./messages.js" */

import { words } from "./words.js";

/** @type {Record<string, string>} */
const art = {};

export async function loadArt() {
  /** @type {Record<string, string>} */
  const drawings = await (await fetch("art.json")).json();
  for (const [name, drawing] of Object.entries(drawings)) {
    art[name] = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
  }
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/** @param {string} name */
export function picture(name) {
  return Object.assign(new Image(), { src: art[name] ?? art["unknown emblem"], alt: "", draggable: false });
}

/**
 * @param {HTMLElement} element
 * @param {string} [key]
 */
function keyed(element, key) {
  if (key) element.dataset.key = key;
  return element;
}

/** Hearts and diamonds are red in running text too. @param {string} text */
export function suited(text) {
  return text
    .split(/([♥♦♠♣])/)
    .map((part, at) => (at % 2 ? make("span", "♥♦".includes(part) ? "red" : "", `${part}\ufe0e`) : part));
}

// A card keeps its element from picture to picture, so that it is not drawn afresh and does not blink.
/** @type {Map<string, HTMLElement[]>} */
const spare = new Map();

/** @param {HTMLElement} within */
export function reuseCards(within) {
  spare.clear();
  for (const old of /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(".card"))) {
    const look = old.dataset.look ?? "";
    spare.set(look, [...(spare.get(look) ?? []), old]);
  }
}

/** @param {ShownCard} face */
function card(face) {
  const look = [face.card, face.wild, face.stands_for, face.key].join();
  let element = spare.get(look)?.shift();
  if (!element) {
    element = make("div", "", picture(face.card));
    if (face.wild) element.append(picture("wild"));
    if (face.card !== "back") element.append(make("span", "index", picture(`index ${face.card}`)));
    if (face.stands_for) element.append(make("b", "tag", face.stands_for.replace(/[♥♦♠♣]/, "$&\ufe0e")));
    Object.assign(element.dataset, { look, card: face.card });
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", face.name);
  }
  element.style.transform = "";
  element.className = `card ${face.mark ?? ""} ${face.dim ? "dim" : ""}`;
  element.classList.toggle("wild", Boolean(face.wild));
  element.dataset.tab = words("new");
  return keyed(element, face.key);
}

/** @param {Pile} shown */
export function pile(shown) {
  const label = make("p", "label", make("span", "name", ...suited(shown.label)));
  if (shown.detail) label.append(make("span", "", ...suited(shown.detail)));
  if (shown.button) label.append(button(shown.button));
  // It lies over the label, so that choosing a card moves nothing under the finger.
  if (shown.accepts) label.append(make("span", "accepts", shown.accepts));
  const cards = make("div", "cards", ...shown.cards.map(card));
  const element = make("div", `pile ${shown.accepts ? "inviting" : (shown.look ?? "")}`, cards);
  if (shown.label) element.append(label);
  label.classList.toggle("optional", Boolean(shown.label_is_optional));
  label.classList.toggle("detailed", Boolean(shown.detail));
  element.classList.toggle("draggable", Boolean(shown.draggable));
  return keyed(element, shown.key);
}

/** @param {Button} shown */
export function button(shown) {
  const element = make("button", shown.refusal ? "off" : shown.main ? "main" : "");
  element.append(make("span", "", ...suited(shown.label)));
  if (shown.detail) element.append(make("small", "", shown.detail));
  if (shown.on !== undefined) element.setAttribute("aria-pressed", String(shown.on));
  element.classList.toggle("hinted", Boolean(shown.hinted));
  return keyed(element, shown.key);
}

/**
 * @param {Person} shown
 * @param {boolean} isYou
 */
export function person(shown, isYou) {
  const standing = make("p", "", make("b", "", shown.score));
  if (isYou) standing.append(make("small", "mark", words("you")));
  standing.append(make("small", "note", ...suited(shown.note)));
  const classes = `${shown.in_turn ? "lit" : ""} ${isYou ? "you" : ""}`;
  const element = make("li", classes, picture(shown.emblem), make("span", "name", shown.name), standing);
  if (shown.reaction) element.append(make("q", "", shown.reaction));
  return element;
}
