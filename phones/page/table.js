// Draws a picture of one seat.

/** @import { Picture } from "./messages.js" */

import { drawPage, drawQuestion } from "./dialogs.js";
import { fitCardsIfChanged } from "./fit.js";
import { button, byId, make, person, pile, suited } from "./parts.js";
import { addToLog } from "./speech.js";
import { update, withCardsOf } from "./update.js";
import { words } from "./words.js";

const SLIDE = { duration: 180, easing: "ease-out" };
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Picture} shown */
export function drawTable(shown) {
  const { done, armed, again, refusal } = shown;
  const table = byId("table");
  const before = whereCardsAre();
  const scrolled = [byId("places"), byId("hand")].map((part) => ({ part, top: part.scrollTop }));
  if (shown.your_turn && !document.body.classList.contains("your-turn")) navigator.vibrate?.(120);
  document.body.classList.toggle("your-turn", shown.your_turn);
  document.body.classList.toggle("finished", shown.finished);
  document.title = words(shown.your_turn ? "your_turn" : "game");
  Object.assign(table.dataset, { done, position: shown.position });
  update(byId("title"), [shown.title]);
  update(byId("subtitle"), suited(shown.subtitle));
  update(
    byId("people"),
    shown.people.map((each, seat) => person(each, seat === shown.seat)),
  );
  byId("people").dataset.seats = String(shown.people.length);
  update(
    byId("moves"),
    shown.latest_moves.map((move) => make("p", "", ...suited(move))),
  );
  withCardsOf(table, () => {
    update(byId("places"), shown.places.map(pile));
    update(byId("hand"), shown.hand.map(pile));
  });
  update(byId("prompt"), [make("span", "", ...suited(refusal || again || shown.advice || shown.prompt))]);
  byId("prompt").className = refusal ? "refusal" : shown.advice && !again ? "advice" : "";
  update(byId("tools"), shown.tools.map(button));
  update(byId("buttons"), shown.buttons.map(button));
  for (const each of table.querySelectorAll(`[data-key="${armed || "none"}"]`)) each.classList.add("armed");
  drawPage(shown);
  fitCardsIfChanged();
  drawQuestion(shown.question);
  for (const { part, top } of scrolled) part.scrollTop = top;
  revealInvitation();
  slideFrom(before);
  addToLog(shown);
}

/** On a table that scrolls, some place that takes the chosen cards is in sight. */
function revealInvitation() {
  const places = byId("places");
  if (!places.matches(".scrolls") || !byId("hand").querySelector(".selected")) return;
  places.querySelector('.inviting[data-key^="meld"]')?.scrollIntoView({ block: "nearest" });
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
