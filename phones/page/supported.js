// Written so that any browser can read it. These came last, with iOS 14.5, Chrome 87 and Firefox 78.
if (window.CSS) {
  if (CSS.supports("inset", "0") && "replaceChildren" in Element.prototype && "PointerEvent" in window) {
    document.documentElement.className = "supported";
  }
}
