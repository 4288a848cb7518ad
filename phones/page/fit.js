// Shares the screen between the table and the hand, so that their cards are as large as they can be.
// A size is the width of a whole card, in pixels.

import { byId } from "./parts.js";

const LARGEST = 150;
const SMALLEST = { places: 44, hand: 52 }; // whose strips can still be read, and hit
const WHOLE_FACE = 3.5; // rems. A smaller card shows its index alone, which is then larger
const TABLE_TO_HAND = 0.8;

// What a crowded screen leaves out, in order, each if cards would otherwise be under so many rems wide.
const LEFT_OUT = { "no-optional-labels": WHOLE_FACE, "no-moves": 2.2, "no-people": 0 };

let fitted = "";

/** Fitting takes many layouts, and most pictures differ only in what is marked or which cards lie where. */
export function fitCardsIfChanged() {
  if (shape() !== fitted) fitCards();
}

export function fitCards() {
  if (byId("table").hidden) return;
  share();
  fitted = shape();
}

/** All that the fit depends on. */
function shape() {
  const table = byId("table");
  const bands = [...table.querySelectorAll(":scope > :not(section, #page)")];
  const piles = [...table.querySelectorAll("section .pile")].map((pile) => [
    pile.parentElement?.id,
    pile.querySelectorAll(".card").length,
    [...pile.querySelectorAll(".label > :not(.accepts)")].map((line) => line.textContent),
  ]);
  const heights = bands.map((band) => band.clientHeight);
  return JSON.stringify([innerWidth, innerHeight, byId("moves").hasChildNodes(), heights, piles]);
}

function share() {
  const [table, places, hand] = [byId("table"), byId("places"), byId("hand")];
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const sideways = innerWidth > innerHeight;

  /**
   * @param {number} onTable
   * @param {number} inHand
   */
  function fits(onTable, inHand) {
    resize(places, Math.max(SMALLEST.places, onTable), rem);
    resize(hand, Math.max(SMALLEST.hand, inHand), rem);
    return [places, hand].every((part) => part.matches(".scrolls") || hasRoom(part));
  }

  // By the screen alone, so that no button moves in the course of a game.
  const cramped = sideways ? innerHeight < 15 * rem : innerHeight < 26 * rem || innerWidth < 15 * rem;
  table.className = cramped ? "cramped" : "";
  for (const part of [places, hand]) part.classList.remove("scrolls");
  for (const [less, rems] of Object.entries(LEFT_OUT)) {
    if (!fits(rems * rem, rems * rem)) table.classList.add(less);
  }
  // The hand comes before the table, and its cards before their labels.
  if (!fits(0, 0)) table.classList.add("hand-first");
  if (!hasRoom(hand)) table.classList.add("no-hand-labels");
  for (const part of [places, hand]) part.classList.toggle("scrolls", !hasRoom(part));
  if (places.matches(".scrolls") && !sideways) return;

  const most = Math.min(LARGEST, hand.clientWidth / 2.8);
  /** @type {(part: HTMLElement, size: number) => number} */
  const unlessItScrolls = (part, size) => (part.matches(".scrolls") ? 0 : size);
  /** @type {(onTable: number, inHand: number) => boolean} */
  const tries = (onTable, inHand) =>
    fits(unlessItScrolls(places, onTable), unlessItScrolls(hand, inHand)) && !strandsACard(hand);
  const both = largest(0, most, (size) => tries(size * TABLE_TO_HAND, size));
  const onTable = largest(both * TABLE_TO_HAND, most, (size) => tries(size, both));
  const inHand = largest(both, most, (size) => tries(onTable, size));
  tries(onTable, inHand);
}

/**
 * @param {number} known a size that fits
 * @param {number} most
 * @param {(size: number) => boolean} fits
 */
function largest(known, most, fits) {
  let [low, high] = [known, most];
  while (high - low > 4) {
    const size = Math.floor((low + high) / 2);
    if (fits(size)) low = size;
    else high = size;
  }
  return low;
}

/**
 * @param {HTMLElement} part
 * @param {number} size
 * @param {number} rem
 */
function resize(part, size, rem) {
  part.style.setProperty("--size", `${size}px`);
  part.classList.toggle("compact", size < WHOLE_FACE * rem);
}

/** By layout alone, since a card that is sliding would count towards scrollHeight. @param {HTMLElement} part */
function hasRoom(part) {
  const piles = /** @type {HTMLElement[]} */ ([...part.children]);
  const bottom = Math.max(0, ...piles.map((each) => each.offsetTop + each.offsetHeight));
  return bottom <= part.clientHeight - 5 && !piles.some(splitsAMeld);
}

/** Only a group too long for a meld of the usual kind may run onto a second row. @param {HTMLElement} pile */
function splitsAMeld(pile) {
  const tops = topsOfCards(pile);
  return tops.length <= 5 && new Set(tops).size > 1;
}

/** One card alone on its group's last row is not worth a larger size. @param {HTMLElement} part */
function strandsACard(part) {
  return [...part.children].map(topsOfCards).some((tops) => tops[tops.length - 1] > tops[tops.length - 2]);
}

/** @param {Element} pile */
function topsOfCards(pile) {
  const cards = /** @type {HTMLElement[]} */ ([...pile.querySelectorAll(".card")]);
  return cards.filter((card) => card.offsetParent).map((card) => card.offsetTop);
}
