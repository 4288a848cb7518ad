// Changes the page in place. A screen reader loses its place on any element that is taken out and put back.

const FOCUSABLE = 'button, [role="button"]';

// A card keeps its element wherever it goes, so that it is not drawn afresh and does not blink.
/** @type {Node[]} */
let spareCards = [];

/** @param {Node} node */
function identity(node) {
  return node instanceof HTMLElement
    ? `${node.tagName} ${node.dataset.look ?? node.dataset.key}`
    : node.nodeName;
}

/**
 * Makes `parent` hold what `fresh` shows, with its own elements wherever it has the same ones.
 * @param {Node} parent
 * @param {(Node | string)[]} fresh
 */
export function update(parent, fresh) {
  const old = [...parent.childNodes];
  const wanted = fresh.map((each) => {
    const node = typeof each === "string" ? new Text(each) : each;
    const isCard = node instanceof Element && node.matches(".card");
    const same = take(isCard ? spareCards : old, node) ?? node;
    copy(node, same);
    return same;
  });
  for (const child of [...parent.childNodes]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/**
 * @param {Node[]} among
 * @param {Node} like
 */
function take(among, like) {
  const at = among.findIndex((each) => identity(each) === identity(like));
  return at < 0 ? null : among.splice(at, 1)[0];
}

/**
 * @param {Node} from
 * @param {Node} to
 */
function copy(from, to) {
  if (from instanceof Element && to instanceof Element) {
    for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
    for (const { name, value } of from.attributes)
      if (to.getAttribute(name) !== value) to.setAttribute(name, value);
    update(to, [...from.childNodes]);
  } else if (to.nodeValue !== from.nodeValue) to.nodeValue = from.nodeValue;
}

/**
 * The updates that `draw` makes can move the cards that are `within` from one pile to another.
 * @param {HTMLElement} within
 * @param {() => void} draw
 */
export function withCardsOf(within, draw) {
  spareCards = [...within.querySelectorAll(".card")];
  draw();
  spareCards = [];
}

/** Returns what puts the focus back: on the same element, or if that has gone, on the one in its place. */
export function noteFocus() {
  const focused = document.activeElement;
  const part = focused?.closest("section, nav, main");
  const place = part && focused ? [...part.querySelectorAll(FOCUSABLE)].indexOf(focused) : -1;
  return () => {
    if (place < 0 || document.activeElement !== document.body) return;
    const others = [...(part?.querySelectorAll(FOCUSABLE) ?? [])];
    const neighbour = others[Math.min(place, others.length - 1)];
    focusFirst(focused, neighbour, document.querySelector("main:not([hidden]) h1"));
  };
}

/** The first of them that can take the focus. @param {(Element | null | undefined)[]} elements */
export function focusFirst(...elements) {
  for (const element of elements) {
    if (element instanceof HTMLElement) element.focus({ preventScroll: true });
    if (element && element === document.activeElement) return;
  }
}
