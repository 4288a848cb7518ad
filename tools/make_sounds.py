"""Make every sound effect from noise and sine waves: python -m tools.make_sounds

Card and felt are shaped, filtered noise. Chips, wood and bells are a few damped modes.
"""

import io
import math
import struct
import wave
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

from assets import sounds

RATE = 44100
Signal = list[float]


def band(signal: Signal, start: float, end: float, sharpness: float) -> Signal:
    """Pass the band round a pitch that glides from `start` to `end` hertz (a state-variable filter)."""
    passed, first, second = [], 0.0, 0.0
    for step, sample in enumerate(signal):
        gain = math.tan(math.pi * start * (end / start) ** (step / len(signal)) / RATE)
        middle = (first + gain * (sample - second)) / (1 + gain * (gain + 1 / sharpness))
        first, second = 2 * middle - first, second + 2 * gain * middle
        passed.append(middle)
    return passed


def scaled(signal: Signal, peak: float) -> Signal:
    factor = peak / max(map(abs, signal))
    return [sample * factor for sample in signal]


def mixed(parts: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Lay signals together, each with its start in seconds and its peak."""
    total: Signal = []
    for start, peak, signal in parts:
        offset = round(start * RATE)
        total += [0.0] * (offset + len(signal) - len(total))
        for step, sample in enumerate(scaled(signal, peak), offset):
            total[step] += sample
    return total


def rub(dice: Random, seconds: float, start: float, end: float, crest: float = 0.3) -> Signal:
    """Friction: noise that swells until `crest` of the way through and dies away."""
    count, pitch = round(seconds * RATE), dice.uniform(0.9, 1.1)
    noise = [dice.uniform(-1, 1) for _ in range(count)]
    for _ in range(2):
        noise = band(noise, start * pitch, end * pitch, 0.8)
    skew = math.log(0.5) / math.log(crest)
    return [sample * math.sin(math.pi * (step / count) ** skew) ** 2 for step, sample in enumerate(noise)]


def ring(modes: Iterable[tuple[float, float, float]], attack: float) -> Signal:
    """A struck body. Each mode is a pitch, a strength and the seconds it takes to fall to 1/e."""

    def mode(pitch: float, decay: float) -> Signal:
        count, turn = round(6 * decay * RATE), 2 * math.pi * pitch / RATE
        fall = (math.exp(-6 * step / count) - math.exp(-6) for step in range(count))
        return [math.sin(turn * step) * level for step, level in enumerate(fall)]

    struck = mixed((0, strength, mode(pitch, decay)) for pitch, strength, decay in modes)
    return [sample * (1 - math.exp(-step / (attack * RATE))) for step, sample in enumerate(struck)]


def thud(dice: Random) -> Signal:
    """The table, through its felt."""
    pitch = dice.uniform(150, 185)
    return ring([(pitch, 1, 0.018), (pitch * 1.7, 0.6, 0.012), (pitch * 2.9, 0.35, 0.008)], 0.002)


def snap(dice: Random, pitch: float = 2300) -> Signal:
    """The edge of a card let go."""
    return rub(dice, 0.022, pitch, pitch * 0.7, crest=0.1)


def wood(pitch: float, decay: float) -> Signal:
    return ring([(pitch, 1, decay), (pitch * 2.4, 0.3, decay / 2), (pitch * 3.9, 0.1, decay / 4)], 0.001)


def bell(note: int, decay: float) -> Signal:
    """A soft mallet on a metal bar, `note` semitones above middle C. Two close modes make it shimmer."""
    pitch = 261.63 * 2 ** (note / 12)
    modes = [(1, 1, 1), (1.004, 0.25, 0.9), (2, 0.28, 0.55), (3, 0.07, 0.3), (4.02, 0.09, 0.16)]
    return ring([(pitch * ratio, strength, decay * life) for ratio, strength, life in modes], 0.003)


def clay(dice: Random) -> Signal:
    """One chip striking another."""
    pitch = dice.uniform(2050, 2600)
    modes = [(0.37, 0.35, 0.005), (1, 1, 0.007), (1.68, 0.6, 0.005), (2.31, 0.3, 0.004), (3.1, 0.1, 0.002)]
    body = ring([(pitch * ratio, strength, decay) for ratio, strength, decay in modes], 0.0004)
    return mixed([(0, 1, body), (0, 0.35, snap(dice, 3000))])


def shuffle(dice: Random) -> Signal:
    """A riffle that gathers pace, the bridge falling, and two taps to square the pack."""
    parts, moment = [], 0.0
    for card in range(40):
        swell = 0.35 + 0.65 * math.sin(math.pi * card / 44)
        parts.append((moment, swell * dice.uniform(0.55, 1), snap(dice, 1700 + 22 * card)))
        moment += (0.019 - 0.00025 * card) * dice.uniform(0.7, 1.3)
    moment += 0.06
    parts.append((moment, 0.4, rub(dice, 0.3, 2200, 1000)))
    parts += [(moment + 0.03 + 0.009 * card, 0.35 - 0.012 * card, snap(dice, 1500)) for card in range(22)]
    return mixed([*parts, (moment + 0.33, 0.6, place(dice)), (moment + 0.45, 0.45, place(dice))])


def deal(dice: Random) -> Signal:
    return mixed([(0, 0.7, snap(dice)), (0, 1, rub(dice, 0.1, 2600, 1300)), (0.07, 0.4, thud(dice))])


def slide(dice: Random) -> Signal:
    return mixed([(0, 1, rub(dice, 0.2, 1100, 2400, crest=0.55)), (0, 0.3, rub(dice, 0.16, 400, 600))])


def place(dice: Random) -> Signal:
    return mixed([(0, 1, rub(dice, 0.07, 1600, 700, crest=0.1)), (0.003, 0.75, thud(dice))])


def pick(dice: Random) -> Signal:
    return mixed([(0, 0.8, rub(dice, 0.07, 1400, 2600, crest=0.5)), (0.04, 0.7, snap(dice))])


def flip(dice: Random) -> Signal:
    air = rub(dice, 0.11, 600, 1500, crest=0.6)
    return mixed([(0, 0.6, snap(dice, 2700)), (0.01, 0.45, air), (0.095, 1, place(dice))])


def meld(dice: Random) -> Signal:
    """Three cards closing up, and a small rising pair of notes."""
    note = dice.choice((12, 14, 16))
    taps = [(0.028 * card, 0.5, snap(dice, 1600 + 300 * card)) for card in range(3)]
    return mixed([*taps, (0.05, 0.6, bell(note, 0.05)), (0.12, 0.75, bell(note + 7, 0.09))])


def refuse(dice: Random) -> Signal:
    """Two low knocks, falling."""
    pitch = dice.uniform(285, 305)
    return mixed([(0, 1, wood(pitch, 0.03)), (0.11, 0.85, wood(pitch * 0.84, 0.04))])


def click(dice: Random) -> Signal:
    return mixed([(0, 1, wood(dice.uniform(680, 780), 0.009)), (0, 0.25, snap(dice))])


def tick(dice: Random) -> Signal:
    return wood(dice.uniform(1250, 1400), 0.006)


def chip(dice: Random) -> Signal:
    """A chip lands and bounces."""
    bounce = dice.uniform(0.035, 0.055)
    bounces = [(0, 1, clay(dice)), (bounce, 0.45, clay(dice)), (bounce * 1.6, 0.16, clay(dice))]
    return mixed([*bounces, (0, 0.25, thud(dice))])


def chips(dice: Random) -> Signal:
    """A pile pushed across the felt."""
    moments = [0.034 * count + dice.uniform(0, 0.03) for count in range(13)]
    clatter = [(moment, dice.uniform(0.5, 1) * (1 - 1.5 * moment), clay(dice)) for moment in moments]
    return mixed([*clatter, (0, 0.2, rub(dice, 0.45, 600, 900))])


def chime(_: Random) -> Signal:
    return mixed([(0, 0.8, bell(7, 0.16)), (0.13, 1, bell(12, 0.2))])


def call(dice: Random) -> Signal:
    """Cards slapped down, two bright chords for the two words, and the chips coming in."""
    pay = [(0.03 + 0.008 * step, 0.4, bell(note, 0.1)) for step, note in enumerate((-5, 7, 11, 14))]
    me = [(0.23 + 0.012 * step, 0.5, bell(note, 0.3)) for step, note in enumerate((-12, 0, 12, 16, 19, 24))]
    return mixed([(0, 0.9, place(dice)), *pay, *me, (0.36, 0.3, chips(dice))])


def win(dice: Random) -> Signal:
    """A short tune that climbs to a rolled chord."""
    tune = ((0, 7), (1, 12), (2, 16), (3, 19), (5, 17), (6, 21), (7, 23))
    notes = [(0.115 * beat, 0.7, bell(note, 0.13)) for beat, note in tune]
    bass = [(0.115 * beat, 0.45, bell(note, 0.18)) for beat, note in ((0, 0), (3, 4), (5, 5), (7, -5))]
    chord = [
        (1.03 + 0.025 * step, 0.5, bell(note, 0.32)) for step, note in enumerate((-12, 0, 7, 16, 19, 24))
    ]
    return mixed([*notes, *bass, *chord, (1.15, 0.2, chips(dice))])


# How each sound is made, its number of takes, and its peak: the sounds heard most are the quietest.
RECIPES: dict[str, tuple[Callable[[Random], Signal], int, float]] = {
    "shuffle": (shuffle, 2, 0.42),
    "deal": (deal, 4, 0.28),
    "slide": (slide, 3, 0.26),
    "place": (place, 4, 0.42),
    "pick": (pick, 3, 0.2),
    "flip": (flip, 3, 0.36),
    "meld": (meld, 3, 0.32),
    "refuse": (refuse, 1, 0.32),
    "click": (click, 3, 0.24),
    "tick": (tick, 3, 0.14),
    "chip": (chip, 4, 0.34),
    "chips": (chips, 2, 0.4),
    "chime": (chime, 1, 0.3),
    "call": (call, 1, 0.62),
    "win": (win, 1, 0.56),
}


def mastered(signal: Signal, peak: float) -> Signal:
    """Take out any offset, and begin and end in silence."""
    level, centred = 0.0, []
    for sample in signal + [0.0] * (RATE // 100):
        level += (sample - level) * 2 * math.pi * 40 / RATE
        centred.append(sample - level)
    last = len(centred) - 1
    faded = [sample * min(1, step / 44, (last - step) / 440) for step, sample in enumerate(centred)]
    return scaled(faded, peak)


def record(name: str, take: int) -> bytes:
    """One take of a sound as a 16-bit mono WAV file, the same every time."""
    recipe, _, peak = RECIPES[name]
    signal = mastered(recipe(Random(f"{name} {take}")), peak)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, len(signal), "NONE", ""))
        writer.writeframes(struct.pack(f"={len(signal)}h", *(round(32767 * sample) for sample in signal)))
    return file.getvalue()


def main() -> None:
    folder = Path(sounds.__file__).with_name(sounds.FOLDER)
    folder.mkdir(exist_ok=True)
    for old in folder.glob("*.wav"):
        old.unlink()
    for name, (_, count, _) in RECIPES.items():
        for take in range(1, count + 1):
            (folder / f"{name}-{take}.wav").write_bytes(record(name, take))


if __name__ == "__main__":
    main()
