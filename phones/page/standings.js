// Draws the end of a match.

/** @import { Standings } from "./messages.js" */

import { button, byId, make, picture } from "./parts.js";

/** @param {Standings} shown */
export function drawStandings(shown) {
  const placings = shown.placings.map((each) =>
    make(
      "li",
      each.is_you ? "you" : "",
      make("i", "", each.place),
      picture(each.emblem),
      make("span", "", each.name),
      make("b", "", each.score),
    ),
  );
  const sheet = make(
    "div",
    "result",
    make("h2", "", shown.title),
    make("ol", "", ...placings),
    ...shown.debts.map((each) => make("p", "", each)),
  );
  const games = make("nav", "games", ...shown.games.map(button));
  byId("standings").dataset.done = String(shown.done);
  byId("standings-headline").textContent = shown.headline;
  byId("standings-margin").textContent = shown.margin;
  byId("standings-body").replaceChildren(shown.games.length ? games : sheet);
  byId("standings-prompt").textContent = shown.refusal || shown.prompt;
  byId("standings-buttons").replaceChildren(...shown.buttons.map(button));
}
