"""On the most crowded tables, at any size of screen or text, all is in reach and can be read."""

import pytest

from game.text.languages import TAGS
from tests.phones.positions import NAMES, POSITIONS, phone_at

_TIGHTEST = [(320, 520), (568, 300)]
_SCREENS = [*_TIGHTEST, (390, 750), (750, 340), (820, 1100)]
_FAULTS = """(within) => {
  document.getElementById("offline").hidden = true; // a busy machine can bring it up
  const faults = [];
  const shown = (selector) => [...document.querySelectorAll(`${within} :is(${selector})`)]
    .filter((each) => each.getClientRects().length && !each.closest("[hidden]"));
  const fault = (what, each) => faults.push(`${what}: ${each.ariaLabel ?? each.textContent}`);
  for (const each of shown(".card, button, .label, #prompt, #people li, #title")) {
    if (each.closest(".scrolls, .body")) each.scrollIntoView({ block: "center" });
    const box = each.getBoundingClientRect();
    const isCard = each.matches("section .card");
    const edge = isCard ? 23.5 : 0; // nearer than 24 px, a drag is Back
    if (box.left < edge || box.right > innerWidth - edge + 0.5) fault("off the side", each);
    if (box.top < 0 || box.bottom > innerHeight + 0.5) fault("off the screen", each);
    const x = box.left + (each.matches(".card") ? 23 : box.width / 2);
    for (const y of [box.top + 3, box.bottom - 3])
      if (!each.contains(document.elementFromPoint(x, y))) fault("covered", each);
    if (each.matches("button") && (each.scrollWidth > each.clientWidth || box.height < 44 || box.width < 44))
      fault("too small", each);
  }
  for (const each of shown("*")) {
    const hasText = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (hasText && parseFloat(getComputedStyle(each).fontSize) < 14) fault("small print", each);
  }
  return faults;
}"""


def faults_at_every_size(phone, within):
    found = {}
    for width, height in _SCREENS if phone.language == "en" else _TIGHTEST:
        phone.page.set_viewport_size({"width": width, "height": height})
        for percent in (100, 150, 200):
            phone.page.evaluate(f"import('./text-size.js').then((text) => text.setTextSize({percent}))")
            if faults := phone.page.evaluate(_FAULTS, within):
                found[phone.language, percent, width, height] = faults[:3]
    return found


def faults_in_every_language(phone, host, home, within):
    found = {}
    for tag in TAGS:
        home.change_person(host.sitting.players[0], language=tag)
        phone.until(f"document.documentElement.lang === '{tag}'")
        found |= faults_at_every_size(phone, within)
    return found


@pytest.mark.parametrize("position", POSITIONS)
def test_nothing_is_covered_or_off_the_screen(browser, home, position):
    with phone_at(browser, home, position) as (phone, host):
        assert faults_in_every_language(phone, host, home, "#table") == {}


def test_sixteen_cards_each_in_a_group_of_its_own_are_in_reach(browser, home):
    with phone_at(browser, home, "fifteen cards") as (phone, _):
        phone.page.evaluate("""import("./parts.js").then(({ pile }) => {
          const ten = (at) => ({ card: "TH", name: "ten of hearts", key: `card ${at}` });
          const one = (at) => pile({ label: "10 points", cards: [ten(at)] });
          document.getElementById("hand").replaceChildren(...[...Array(16).keys()].map(one));
        })""")
        assert faults_at_every_size(phone, "#table") == {}
        assert phone.page.locator("#hand .card").count() == 16


@pytest.mark.parametrize(
    "keys",
    [
        ["menu"],
        ["react"],
        ["scores"],
        ["menu", "rules"],
        ["menu", "log"],
        ["menu", "help"],
        ["menu", "language"],
    ],
    ids=" ".join,
)
def test_a_dialog_keeps_its_buttons_in_reach(browser, home, keys):
    with phone_at(browser, home, "count") as (phone, host):
        for key in keys:
            phone.press(key)
        assert faults_in_every_language(phone, host, home, ".sheet") == {}


def test_the_question_before_a_lay_down_keeps_its_answers_in_reach(browser, home):
    with phone_at(browser, home, "lay off on any") as (phone, host):
        phone.press("best")
        assert phone.has(".shows .card") and faults_in_every_language(phone, host, home, ".sheet") == {}


def test_the_smallest_phone_names_eight_people_over_fifteen_cards_and_marks_its_own(browser, home):
    with phone_at(browser, home, "fifteen cards", (320, 560)) as (phone, _):
        assert phone.page.locator("#people .name:visible").all_inner_texts() == list(NAMES)
        assert phone.text("#people .you").split() == ["Nan", "0", "You"]
        assert phone.page.locator("#hand .card").count() == 15 and not phone.has(".scrolls")


def test_text_and_indices_grow_and_the_phone_remembers(browser, home):
    def sizes():
        text = phone.page.evaluate("parseFloat(getComputedStyle(document.documentElement).fontSize)")
        return text, phone.has("#hand.compact")

    with phone_at(browser, home, "fifteen cards") as (phone, _):
        assert sizes() == (16, False)
        phone.press("menu")
        for _ in range(5):
            phone.page.tap("#larger")
        assert "200%" in phone.text(".text-size")
        phone.press("hint")  # which the table no longer has room for
        assert "Take a hint?" in phone.text("#question")
        phone.page.reload()
        phone.seated()
        assert sizes() == (32, True)
