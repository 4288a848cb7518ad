// Cards, piles and buttons as elements. Whatever comes from the table is set as text, never as markup.

/** @import { Button, Person, Pile, ShownCard } from "./messages.js" */

import { aloud } from "./speech.js";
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

/**
 * @param {Element} element
 * @param {"button" | "img"} role
 * @param {string} name
 */
function named(element, role, name) {
  element.setAttribute("role", role);
  element.setAttribute("aria-label", aloud(name));
  if (role === "button") element.setAttribute("tabindex", "0");
}

/** @param {Element} element */
function unspoken(element) {
  element.setAttribute("aria-hidden", "true");
  return element;
}

/** Hearts and diamonds are red in running text too, and cards are spoken by name. @param {string} text */
export function suited(text) {
  const parts = text
    .split(/([♥♦♠♣])/)
    .map((part, at) => (at % 2 ? make("span", "♥♦".includes(part) ? "red" : "", `${part}\ufe0e`) : part));
  if (aloud(text) === text) return parts;
  const spoken = make("span", "unseen");
  spoken.dataset.spoken = aloud(text);
  return [unspoken(make("span", "", ...parts)), spoken];
}

/** @param {ShownCard} face */
function card(face) {
  const element = make("div", `card ${face.mark ?? ""} ${face.dim ? "dim" : ""}`, picture(face.card));
  if (face.wild) element.append(picture("wild"));
  if (face.card !== "back") element.append(make("span", "index", picture(`index ${face.card}`)));
  if (face.stands_for) element.append(make("b", "tag", face.stands_for.replace(/[♥♦♠♣]/, "$&\ufe0e")));
  const look = [face.card, face.wild, face.stands_for, face.key].join();
  Object.assign(element.dataset, { look, card: face.card, tab: words("new") });
  element.classList.toggle("wild", Boolean(face.wild));
  if (face.key) named(element, "button", face.name);
  return keyed(element, face.key);
}

/**
 * No button may hold another, so a pile with buttons in it is pressed by one of its other parts.
 * @param {HTMLElement} element
 * @param {Pile} shown
 */
function namePile(element, { key, spoken = "" }) {
  const parts = [...element.querySelectorAll(".card:not([role]), .label > span")];
  const whole = element.querySelector("[data-key]") ? parts.shift() : element;
  if (whole) named(whole, key ? "button" : "img", spoken);
  parts.forEach(unspoken);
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
  namePile(element, shown);
  return keyed(element, shown.key);
}

/** @param {Button} shown */
export function button(shown) {
  const element = make("button", shown.refusal ? "off" : shown.main ? "main" : "");
  element.append(make("span", "", ...suited(shown.label)));
  if (shown.detail) element.append(make("small", "", shown.detail));
  if (shown.refusal) element.setAttribute("aria-disabled", "true");
  if (shown.on !== undefined) {
    element.setAttribute("aria-pressed", String(shown.on));
    element.setAttribute("aria-label", shown.label); // without the dot that is drawn after it
  }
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
  if (shown.in_turn) element.setAttribute("aria-current", "true");
  if (shown.reaction) element.append(make("q", "", shown.reaction));
  return element;
}
