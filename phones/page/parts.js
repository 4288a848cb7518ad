// Cards, piles and buttons as elements. Whatever comes from the table is set as text, never as markup.

/** @import { Button, Face, Person, Pile } from "./messages.js" */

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
  return Object.assign(new Image(), { src: art[name] ?? "", alt: "", draggable: false });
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

/** @param {Face} face */
function card(face) {
  const look = [face.card, face.wild, face.tag, face.key].join();
  let element = spare.get(look)?.shift();
  if (!element) {
    const parts = [picture(face.card), ...(face.wild ? [picture("wild")] : [])];
    element = make(
      "div",
      "",
      ...parts,
      ...(face.tag ? [make("b", "tag", face.tag.replace(/[♥♦♠♣]/, "$&\ufe0e"))] : []),
    );
    Object.assign(element.dataset, { look, card: face.card });
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", face.card);
  }
  element.style.transform = "";
  element.className = `card ${face.mark ?? ""}`;
  return keyed(element, face.key);
}

/** @param {Pile} shown */
export function pile(shown) {
  const label = make("p", "label", make("span", "", ...suited(shown.label)));
  const cards = make("div", "cards", ...shown.cards.map(card));
  const element = make("div", `pile ${shown.look ?? ""}`, cards, ...(shown.label ? [label] : []));
  element.classList.toggle("draggable", Boolean(shown.draggable));
  return keyed(element, shown.key);
}

/** @param {Button} shown */
export function button(shown) {
  return keyed(make("button", shown.look ?? "", make("span", "", ...suited(shown.label))), shown.key);
}

/**
 * @param {Person} shown
 * @param {boolean} isYou
 */
export function person(shown, isYou) {
  const score = make("b", "", shown.score, make("small", "", shown.note));
  const classes = `${shown.lit ? "lit" : ""} ${isYou ? "you" : ""}`;
  return make("li", classes, picture(shown.emblem), make("span", "", shown.name), score);
}
