// Each phone remembers its own text size. Everything on the page is measured in it.

import { fitCards } from "./fit.js";
import { remembered } from "./line.js";
import { make } from "./parts.js";
import { words } from "./words.js";

const SIZES = [100, 125, 150, 175, 200]; // per cent

let size = SIZES.find((each) => String(each) === remembered("text size")) ?? SIZES[0];
document.documentElement.style.setProperty("--text-size", String(size / 100));

/** @param {number} percent */
export function setTextSize(percent) {
  size = percent;
  remembered("text size", String(size));
  document.documentElement.style.setProperty("--text-size", String(size / 100));
  fitCards();
}

export function textSizeControl() {
  const shown = make("span", "");
  const [smaller, larger] = [stepper("−", "smaller", -1), stepper("+", "larger", 1)];

  /**
   * @param {string} sign
   * @param {string} name
   * @param {number} step
   */
  function stepper(sign, name, step) {
    const element = Object.assign(make("button", "", sign), { id: name });
    element.setAttribute("aria-label", words(name));
    element.onclick = () => {
      setTextSize(SIZES[SIZES.indexOf(size) + step] ?? size);
      show();
    };
    return element;
  }

  function show() {
    const percent = (size / 100).toLocaleString(document.documentElement.lang, { style: "percent" });
    shown.replaceChildren(make("small", "", words("text_size")), percent);
    smaller.classList.toggle("off", size === SIZES[0]);
    larger.classList.toggle("off", size === SIZES[SIZES.length - 1]);
  }

  show();
  return make("div", "text-size", smaller, shown, larger);
}
