// Turns a finger's work into presses and drops. A dragged card follows it here, without asking the table.

/** @import { Act } from "./messages.js" */

import { hasJustChanged } from "./dialogs.js";
import { byId, make } from "./parts.js";

const SLOP = 9; // a finger that moves less than this has tapped
const FLICK = { rise: 45, time: 120 }; // so many pixels upward in the last so many milliseconds
const CLICK_FOLLOWS = 400; // a click within so many milliseconds of a lift is the same tap
const REACH = 36; // a card let go this near a meld was meant for it

/** @typedef {{ x: number, y: number, time: number }} Spot */
/** @typedef {{ pointer: number, key: string, carried: HTMLElement[], trail: Spot[], dragged: boolean, lifted?: HTMLElement }} Hold */

/**
 * @param {(act: Act) => void} act
 * @param {(awaited: boolean) => void} letGo told whether a picture is on its way
 * @returns {() => boolean} whether a finger is down, under which nothing should move
 */
export function listen(act, letGo) {
  /** @type {Hold | null} */
  let hold = null;
  let liftedAt = Number.NEGATIVE_INFINITY;

  document.addEventListener("pointerdown", (event) => {
    const target = keyedAt(event.target);
    if (hold || event.button || !target?.dataset.key) return;
    if (hasJustChanged(event.timeStamp)) return;
    hold = {
      pointer: event.pointerId,
      key: target.dataset.key,
      carried: carriedBy(target),
      trail: [spot(event)],
      dragged: false,
    };
  });

  document.addEventListener("pointermove", (event) => {
    if (hold?.pointer !== event.pointerId) return;
    const [x, y] = [event.clientX - hold.trail[0].x, event.clientY - hold.trail[0].y];
    hold.trail.push(spot(event));
    hold.dragged ||= Math.hypot(x, y) > SLOP;
    if (!hold.dragged || !hold.carried.length) return;
    hold.lifted ??= lift(hold.carried);
    hold.lifted.style.transform = `translate(${x}px, ${y}px)`;
    aimAt(landing(event));
  });

  /** @param {PointerEvent} event */
  function end(event) {
    liftedAt = event.timeStamp;
    if (hold?.pointer !== event.pointerId) return;
    const done = event.type === "pointerup" ? outcome(hold, event) : null;
    putDown(hold);
    hold = null;
    aimAt(null);
    if (done) act(done);
    letGo(done !== null);
  }

  document.addEventListener("pointerup", end);
  document.addEventListener("pointercancel", end);
  document.addEventListener("contextmenu", (event) => keyedAt(event.target) && event.preventDefault());
  // A keyboard clicks with no pointer, and a screen reader with one or without.
  document.addEventListener("click", (event) => {
    const key = keyedAt(event.target)?.dataset.key;
    if (key && event.timeStamp - liftedAt > CLICK_FOLLOWS) act({ do: "press", key });
  });
  document.addEventListener("keydown", (event) => {
    const { key, target, repeat } = event;
    liftedAt = Number.NEGATIVE_INFINITY;
    if (key === "Escape" && document.querySelector('[role="dialog"]:not([hidden])')) {
      act({ do: "press", key: "dismiss" });
    } else if (["Enter", " "].includes(key) && target instanceof HTMLElement && keyedAt(target)) {
      event.preventDefault();
      // A key that is held down must not be the second of two taps.
      if (!repeat && target.matches('button, [role="button"]')) target.click();
    }
  });
  return () => hold !== null;
}

/**
 * @param {Hold} hold
 * @param {PointerEvent} event
 * @returns {Act | null}
 */
function outcome({ key, carried, trail, dragged }, event) {
  const under = landing(event);
  const isOver = keyedAt(document.elementFromPoint(event.clientX, event.clientY))?.dataset.key === key;
  if (!dragged || (isOver && !carried.length)) return { do: "press", key };
  // The table says why a pile that did not follow the finger cannot be drawn from.
  if (!carried.length)
    return document.querySelector(`#places [data-key="${key}"]`) && byId("hand").contains(under)
      ? { do: "drop", key, onto: "new", right: false }
      : null;
  const onto = under === byId("hand") ? "new" : under === byId("places") ? "cloth" : under?.dataset.key;
  const recent = trail.filter((each) => event.timeStamp - each.time >= FLICK.time).pop() ?? trail[0];
  const [rise, aside] = [recent.y - event.clientY, Math.abs(recent.x - event.clientX)];
  const inHand =
    event.clientY > byId("hand").getBoundingClientRect().top + 20 && byId("hand").contains(under);
  const thrown = rise > Math.max(FLICK.rise, aside) && !onto?.startsWith("meld");
  if (thrown && inHand) return null; // it fell short of the table, and must not break the row above
  if (thrown && event.timeStamp - recent.time < 3 * FLICK.time)
    return { do: "drop", key, onto: "table", right: false };
  if (!under || !onto || onto === "stock") return null;
  const { left, width } = under.getBoundingClientRect();
  const isCovered = under.nextElementSibling?.matches(".card");
  const shown = width + (isCovered ? Number.parseFloat(getComputedStyle(under).marginRight) : 0);
  return { do: "drop", key, onto, right: event.clientX > left + shown / 2 };
}

/** A place on the table or its bare cloth, a card in the hand, or the hand itself. @param {PointerEvent} event */
function landing({ clientX: x, clientY: y }) {
  const top = document.elementFromPoint(x, y);
  const place = top?.closest("#places .pile[data-key]");
  const group = top?.closest("#hand .pile");
  const beside =
    top?.closest("#hand .card") ?? [...(group?.querySelectorAll(".card:not(.carried)") ?? [])].pop();
  return /** @type {HTMLElement | null} */ (
    place ??
      beside ??
      (group ? null : top?.closest("#hand")) ??
      meldNear(x, y) ??
      top?.closest("#places") ??
      null
  );
}

/**
 * @param {number} x
 * @param {number} y
 */
function meldNear(x, y) {
  /** @param {Element} meld */
  function distance(meld) {
    const { left, right, top, bottom } = meld.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  }

  const melds = [...document.querySelectorAll('#places .pile[data-key^="meld"]')];
  return melds.filter((meld) => distance(meld) < REACH).sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {HTMLElement} target */
function carriedBy(target) {
  const among = target.matches("#hand .selected") ? "#hand .selected" : null;
  if (among) return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(among)]);
  const card = target.matches(".draggable")
    ? target.querySelector(".card:last-child")
    : target.closest(".card");
  return card ? [/** @type {HTMLElement} */ (card)] : [];
}

/** Copies follow the finger, since a part that scrolls would cut the cards off. @param {HTMLElement[]} cards */
function lift(cards) {
  const part = /** @type {HTMLElement} */ (cards[0].closest("section"));
  const lifted = make("div", part.matches(".compact") ? "lifted compact" : "lifted");
  lifted.style.setProperty("--size", part.style.getPropertyValue("--size"));
  for (const card of cards) {
    const copy = /** @type {HTMLElement} */ (card.cloneNode(true));
    const { x, y } = card.getBoundingClientRect();
    Object.assign(copy.style, { left: `${x}px`, top: `${y}px` });
    lifted.append(copy);
    card.classList.add("carried");
  }
  document.body.append(lifted);
  return lifted;
}

/** The cards wait where they were let go, and slide from there with the next picture. @param {Hold} hold */
function putDown({ carried, lifted }) {
  if (!lifted) return;
  for (const card of carried) {
    card.style.transform = lifted.style.transform;
    card.classList.replace("carried", "dropped");
  }
  lifted.remove();
}

/** @param {Element | null} element */
function aimAt(element) {
  document.querySelector(".aimed")?.classList.remove("aimed");
  element?.classList.add("aimed");
}

/** @param {EventTarget | null} target */
function keyedAt(target) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("[data-key]")) : null;
}

/** @param {PointerEvent} event */
function spot(event) {
  return { x: event.clientX, y: event.clientY, time: event.timeStamp };
}
