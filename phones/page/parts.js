// Cards, piles and buttons as elements. Whatever comes from the table is set as text, never as markup.

/** @import { Button, Person, Pile, ShownCard } from "./messages.js" */

/** @type {Record<string, string>} */
const art = {};

export async function loadArt() {
  /** @type {Record<string, string>} */
  const drawings = await (await fetch("art.json")).json();
  for (const [name, drawing] of Object.entries(drawings)) {
    art[name] = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
  }
}

/** What the page says by itself, which the table has put into index.html. @param {string} name */
export function words(name) {
  return byId("words").getAttribute(`data-${name}`) ?? "";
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
    const parts = [picture(face.card), ...(face.wild ? [picture("wild")] : [])];
    element = make(
      "div",
      "",
      ...parts,
      ...(face.stands_for ? [make("b", "tag", face.stands_for.replace(/[♥♦♠♣]/, "$&\ufe0e"))] : []),
    );
    Object.assign(element.dataset, { look, card: face.card });
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", face.name);
  }
  element.style.transform = "";
  element.className = `card ${face.mark ?? ""} ${face.dim ? "dim" : ""}`;
  element.dataset.tab = words("new");
  return keyed(element, face.key);
}

/** @param {Pile} shown */
export function pile(shown) {
  const text = shown.accepts ?? shown.label;
  const lines = [text, shown.detail].filter(Boolean).map((each) => make("span", "", ...suited(each ?? "")));
  const label = make("p", "label", ...lines, ...(shown.button ? [button(shown.button)] : []));
  const cards = make("div", "cards", ...shown.cards.map(card));
  const element = make("div", `pile ${shown.accepts ? "inviting" : (shown.look ?? "")}`, cards);
  if (text) element.append(label);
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
  const score = make("b", "", shown.score, make("small", "coins", shown.coins));
  const note = make("small", "note", ...suited(shown.note));
  const classes = `${shown.in_turn ? "lit" : ""} ${isYou ? "you" : ""}`;
  return make("li", classes, picture(shown.emblem), make("span", "", shown.name), score, note);
}
