// What lies over the table: a question, or a page such as the menu or the scores.

/** @import { Entry, PadRow, Page, Picture, Question } from "./messages.js" */

import { button, byId, make, picture, pile, suited } from "./parts.js";
import { textSizeControl } from "./text-size.js";
import { focusFirst, update } from "./update.js";
import { words } from "./words.js";

const TOO_SOON = 350; // a tap this soon after a dialog comes or goes was meant for what was there before

let changedAt = Number.NEGATIVE_INFINITY;
/** @type {(() => void) | null} */
let backToOpener = null;

/** @param {number} time of a touch */
export function hasJustChanged(time) {
  return time - changedAt < TOO_SOON;
}

/** @param {Question | null} question */
export function drawQuestion(question) {
  show(byId("question"), question?.title ?? "", question, () => {
    if (!question) return [];
    const shows = make(
      "div",
      byId("table").matches(".cramped") ? "shows compact" : "shows",
      ...question.shows.map(pile),
    );
    const text = make("p", "", ...suited(question.text));
    const body = make("div", "body", make("h2", "", question.title), text, shows);
    return [body, make("nav", "", ...question.answers.map(button))];
  });
}

/** @param {Picture} shown */
export function drawPage({ page, tools, your_turn }) {
  // A cramped table has no room for all of its tools.
  const spare = page?.key === "menu" ? tools : [];
  byId("page").className = page?.key ?? "";
  show(byId("page"), page?.key ?? "", [page, spare, your_turn], () => {
    if (!page) return [];
    const close = button({ key: "dismiss", label: words("close"), main: your_turn });
    if (your_turn) close.append(make("small", "", words("back_to_turn")));
    const body = make("div", "body", ...contents(page));
    if (spare.length) body.querySelector("nav")?.before(make("nav", "tools", ...spare.map(button)));
    return [...(page.key === "menu" ? [textSizeControl()] : []), body, make("nav", "", close)];
  });
}

/**
 * A dialog is drawn again only if it differs, and keeps its place, so that it can be read while play goes on.
 * @param {HTMLElement} dialog
 * @param {string} name empty for none
 * @param {unknown} source all that it is drawn from
 * @param {() => HTMLElement[]} parts
 */
function show(dialog, name, source, parts) {
  const isSame = name === (dialog.dataset.name ?? "");
  const drawn = JSON.stringify(source);
  dialog.hidden = !name;
  if (isSame && drawn === dialog.dataset.drawn) return;
  if (!isSame) changedAt = performance.now();
  Object.assign(dialog.dataset, { name, drawn });
  const sheet = make("div", "sheet", ...parts());
  sheet.dataset.key = "";
  const title = Object.assign(sheet.querySelector("h2") ?? {}, { id: `${dialog.id}-title`, tabIndex: -1 });
  dialog.setAttribute("aria-labelledby", title.id);
  if (isSame) update(dialog, name ? [sheet] : []);
  else dialog.replaceChildren(...(name ? [sheet] : []));
}

/**
 * While a dialog is up, the focus and a screen reader stay in it. The dialog element would need iOS 15.4.
 * @param {() => void} putFocusBack to where it was before this picture
 */
export function keepToDialog(putFocusBack) {
  const dialog = [byId("question"), byId("page")].find((each) => !each.hidden);
  for (const part of document.querySelectorAll("#table > *")) {
    const isCovered = Boolean(dialog) && part !== dialog;
    part.toggleAttribute("inert", isCovered);
    part.setAttribute("aria-hidden", String(isCovered));
  }
  if (dialog) {
    backToOpener ??= putFocusBack;
    if (!dialog.contains(document.activeElement)) focusFirst(dialog.querySelector("h2"));
  } else {
    (backToOpener ?? putFocusBack)();
    backToOpener = null;
  }
}

/** @param {Page} page */
function contents(page) {
  return [
    make("h2", "", page.title),
    make("p", "", ...suited(page.text)),
    make("nav", "", ...page.buttons.map(button)),
    make("ul", "paper", ...page.entries.map(entry)),
    make("div", "paper pad", ...(page.pad.length ? [make("table", "", ...page.pad.map(padRow))] : [])),
  ];
}

/** @param {Entry} shown */
function entry(shown) {
  const element = make("li", shown.marked ? "marked" : "", make("span", "", ...suited(shown.text)));
  if (shown.emblem) element.prepend(picture(shown.emblem));
  if (shown.value) element.append(make("b", "", ...suited(shown.value)));
  if (shown.detail) element.append(make("small", "", ...suited(shown.detail)));
  return element;
}

/**
 * @param {PadRow} row
 * @param {number} at
 */
function padRow({ label, cells }, at) {
  const drawn = cells.map((cell) => make(at ? "td" : "th", "", make("span", "", cell)));
  return make("tr", cells.length > 3 ? "many" : "", make("th", "", label), ...drawn);
}
