// A phone shows what the table sends, and sends back what is pressed. It knows no rule of any game.

/** @import { Shown, Welcome } from "./messages.js" */

import { keepToDialog } from "./dialogs.js";
import { fitCards } from "./fit.js";
import { Line, remembered } from "./line.js";
import { byId, loadArt, make, picture } from "./parts.js";
import { drawStandings } from "./standings.js";
import { drawTable } from "./table.js";
import { listen } from "./touch.js";
import { focusFirst, noteFocus, update } from "./update.js";
import { loadWords, words } from "./words.js";

const LONGEST_WAIT = 400; // for the picture that follows a drop, before the card goes back

const nameField = /** @type {HTMLInputElement} */ (byId("name"));
/** @type {Shown | null} */
let latest = null;
let putBack = 0;

const line = new Line(
  (message) => {
    latest = message;
    if (message.language === document.documentElement.lang) draw();
    else loadWords(message.language).then(draw, draw);
  },
  (state) => {
    byId("offline").textContent = words("looking");
    byId("offline").hidden = state !== "looking" || !latest;
    if (state === "connected" || state === "looking") return;
    latest = null;
    byId("notice-text").textContent = words(state.replace(" ", "_"));
    byId("retry").hidden = state !== "elsewhere";
    showOnly("notice");
    keepToDialog(() => focusFirst(byId("notice").querySelector("h1")));
  },
);

const fingerIsDown = listen(
  (act) => line.act(act),
  (awaited) => {
    putBack = setTimeout(draw, awaited ? LONGEST_WAIT : 0);
  },
);

function draw() {
  if (!latest || fingerIsDown()) return;
  clearTimeout(putBack);
  const [putFocusBack, isNew] = [noteFocus(), byId(latest.type).hidden];
  showOnly(latest.type);
  if (latest.type === "table") drawTable(latest);
  else if (latest.type === "standings") drawStandings(latest);
  else drawWelcome(latest);
  if (isNew) focusFirst(byId(latest.type).querySelector("h1"));
  keepToDialog(putFocusBack);
}

/** @param {string} screen */
function showOnly(screen) {
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== screen;
  if (screen === "table") return;
  byId("question").hidden = byId("page").hidden = true;
  document.body.classList.remove("your-turn");
}

/** @param {Welcome} welcome */
function drawWelcome(welcome) {
  const seats = welcome.choices.map((seat) => {
    const choice = make(
      "button",
      "",
      picture(seat.emblem),
      make("span", "", seat.label),
      make("small", "", seat.note),
    );
    choice.dataset.look = seat.name;
    choice.onclick = () => line.send({ do: "sit", name: seat.name });
    return choice;
  });
  byId("welcome-title").textContent = welcome.title;
  update(byId("seats"), seats);
  byId("welcome-said").textContent = welcome.said;
}

byId("naming").onsubmit = (event) => {
  event.preventDefault();
  remembered("name", nameField.value);
  line.send({ do: "sit", name: nameField.value });
};
byId("retry").onclick = () => line.connect();
window.addEventListener("resize", fitCards);
document.fonts.addEventListener("loadingdone", fitCards);
nameField.value = remembered("name");

async function start() {
  try {
    await Promise.all([loadArt(), loadWords(document.documentElement.lang)]);
    line.open();
  } catch {
    setTimeout(start, 1000);
  }
}

// A swipe in from the edge is Back. Each touch leaves a step for it to undo, so only two in a row leave.
document.addEventListener("pointerup", () => history.state || history.pushState("touched", ""));

if (document.documentElement.matches(".supported")) start();
