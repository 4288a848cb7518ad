// What the page says by itself, in the reader's language. The table words everything else.

/** @type {Record<string, string>} */
let known = {};

/** @param {string} name as in page_text.py */
export function words(name) {
  return known[name] ?? "";
}

/** @param {string} language */
export async function loadWords(language) {
  known = await (await fetch(`${language}.json`)).json();
  document.documentElement.lang = language;
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("body *"))) {
    const { text, label, placeholder } = element.dataset;
    if (text) element.textContent = words(text);
    if (label) element.setAttribute("aria-label", words(label));
    if (placeholder) element.setAttribute("placeholder", words(placeholder));
  }
}
