// Draws a picture of one seat.

/** @import { Picture, Question } from "./messages.js" */

import { button, byId, make, person, pile, reuseCards, suited, words } from "./parts.js";

const SLIDE = { duration: 180, easing: "ease-out" };
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Picture} shown */
export function drawTable(shown) {
  const { done, armed, again, refusal } = shown;
  const table = byId("table");
  const before = whereCardsAre();
  if (shown.your_turn && !document.body.classList.contains("your-turn")) navigator.vibrate?.(120);
  document.body.classList.toggle("your-turn", shown.your_turn);
  document.body.classList.toggle("finished", shown.finished);
  document.title = words(shown.your_turn ? "your-turn" : "game");
  Object.assign(table.dataset, { done, position: shown.position });
  reuseCards(table);
  byId("title").textContent = shown.title;
  byId("subtitle").replaceChildren(...suited(shown.subtitle));
  byId("help").textContent = shown.help?.label ?? "";
  byId("people").replaceChildren(...shown.people.map((each, seat) => person(each, seat === shown.seat)));
  byId("people").classList.toggle("crowded", shown.people.length > 4);
  byId("places").replaceChildren(...shown.places.map(pile));
  byId("prompt").replaceChildren(
    make("span", "", ...suited(refusal || again || shown.advice || shown.prompt)),
  );
  byId("prompt").className = refusal ? "refusal" : shown.advice && !again ? "advice" : "";
  byId("hand").replaceChildren(...shown.hand.map(pile));
  byId("tools").replaceChildren(...shown.tools.map(button));
  byId("buttons").replaceChildren(...shown.buttons.map(button));
  byId("places").classList.toggle("many", shown.places.length > 2);
  table.classList.toggle("laid", shown.places.length > 3);
  table.classList.toggle("bare", !shown.hand.length);
  for (const each of table.querySelectorAll(`[data-key="${armed || "none"}"]`)) each.classList.add("armed");
  drawQuestion(shown.question);
  fitCards();
  slideFrom(before);
}

/** Each part's cards are as large as they can be with all of them in sight. */
export function fitCards() {
  for (const part of [byId("places"), byId("hand")]) {
    let [fits, tooWide] = [22, Math.min(150, part.clientWidth / 2.8)];
    while (tooWide - fits > 1) {
      const width = (fits + tooWide) / 2;
      part.style.setProperty("--card", `${width}px`);
      if (hasRoom(part) && !(width > 58 && splitsAGroup(part))) fits = width;
      else tooWide = width;
    }
    part.style.setProperty("--card", `${fits}px`);
  }
}

/** By layout alone, since a card that is sliding would count towards scrollHeight. @param {HTMLElement} part */
function hasRoom(part) {
  const piles = /** @type {HTMLElement[]} */ ([...part.children]);
  const bottom = Math.max(0, ...piles.map((each) => each.offsetTop + each.offsetHeight));
  return bottom <= part.offsetTop + part.clientHeight - 2;
}

/** Only a group too long for any meld of the usual kind may run onto a second row. @param {HTMLElement} part */
function splitsAGroup(part) {
  return [...part.querySelectorAll(".cards")].some((cards) => {
    const tops = [...cards.children].map((card) => /** @type {HTMLElement} */ (card).offsetTop);
    return tops.length <= 5 && new Set(tops).size > 1;
  });
}

/** @param {Question | null} question */
function drawQuestion(question) {
  const dialog = byId("question");
  if (question && question.title !== dialog.querySelector("h2")?.textContent)
    dialog.dataset.opened = String(performance.now());
  dialog.hidden = !question;
  if (!question) return dialog.replaceChildren();
  const shows = make("div", "shows", ...question.shows.map(pile));
  const answers = make("nav", "", ...question.answers.map(button));
  const sheet = make(
    "div",
    "sheet",
    make("h2", "", question.title),
    shows,
    make("p", "", ...suited(question.text)),
    answers,
  );
  sheet.dataset.key = "";
  dialog.replaceChildren(sheet);
}

function whereCardsAre() {
  const cards = document.querySelectorAll("#table .card[data-key]");
  return new Map([...cards].map((card) => [card, card.getBoundingClientRect()]));
}

/** @param {Map<Element, DOMRect>} before */
function slideFrom(before) {
  if (still.matches) return;
  for (const [card, now] of whereCardsAre()) {
    const then = before.get(card);
    const [x, y] = then ? [then.x - now.x, then.y - now.y] : [0, -60];
    const start = { transform: `translate(${x}px, ${y}px)`, opacity: then ? 1 : 0 };
    if (x || y) card.animate([start, { transform: "none", opacity: 1 }], SLIDE);
  }
}
