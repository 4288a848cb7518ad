import io
import wave
from array import array

import pytest

from assets.sounds import SOUNDS, takes
from tools.make_sounds import RECIPES, record


def samples(recording):
    with wave.open(io.BytesIO(recording)) as reader:
        assert (reader.getnchannels(), reader.getsampwidth()) == (1, 2)
        return [sample / 32768 for sample in array("h", reader.readframes(reader.getnframes()))]


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_soft_and_centred_and_starts_and_ends_in_silence(name):
    for take in map(samples, takes(name)):
        assert 0.1 < max(map(abs, take)) < 0.7
        assert abs(sum(take) / len(take)) < 0.001
        assert max(map(abs, take[:3] + take[-40:])) < 0.005


@pytest.mark.parametrize("name", ["deal", "slide", "place", "pick", "flip", "meld", "click", "tick", "chip"])
def test_the_sounds_heard_most_are_varied(name):
    assert len(set(takes(name))) >= 3


@pytest.mark.parametrize("name", SOUNDS)
def test_the_files_are_what_the_generator_makes(name):
    assert len(takes(name)) == RECIPES[name][1]
    # Systems may round a sine's last digit differently.
    pairs = zip(samples(takes(name)[0]), samples(record(name, 1)), strict=True)
    assert max(abs(kept - made) for kept, made in pairs) < 0.0001


def test_all_the_sounds_come_to_under_a_megabyte_and_a_half():
    assert sum(len(take) for name in SOUNDS for take in takes(name)) < 1_500_000


def test_an_unknown_sound_is_named():
    with pytest.raises(KeyError, match="trumpet"):
        takes("trumpet")
