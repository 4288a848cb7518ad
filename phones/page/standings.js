// Draws the end of a match.

/** @import { Standings } from "./messages.js" */

import { button, byId, make, picture } from "./parts.js";
import { update } from "./update.js";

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
  update(byId("standings-body"), [shown.games.length ? games : sheet]);
  update(byId("standings-prompt"), [shown.refusal || shown.prompt]);
  update(byId("standings-buttons"), shown.buttons.map(button));
}
