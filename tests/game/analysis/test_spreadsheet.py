import csv
import io

import pytest

from game.analysis.spreadsheet import history_csv, pad_csv
from game.core.errors import GameError
from game.storage import record
from game.storage.data_folder import DataFolder
from game.storage.summary import summarise
from game.text.messages import ENGLISH
from tools.fuzz.samples import score_pad


def rows(data):
    assert data.startswith(b"\xef\xbb\xbf") and data.endswith(b"\r\n")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_a_pad_has_a_row_for_each_round_and_a_blank_stays_blank():
    assert rows(pad_csv(record.replay(score_pad()).public, ["Zoë", 'Bo, "Jr"', "Cy"], ENGLISH)) == [
        ["Round", "Cards", "Zoë", 'Bo, "Jr"', "Cy", "Caller", "Adjustments"],
        ["1", "3", "0", "65", "", "Zoë", 'Bo, "Jr": Peeked +50'],
        ["2", "4", "20", "0", "65", 'Bo, "Jr"', "Cy: Rounds missed +65"],
        ["Total", "", "20", "65", "65", "", ""],
        ["Coins won", "", "-5", "5", "0", "", ""],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+Bo", "-Bo", "@Bo", "007", "1/2", "TRUE", "May 5", "＝A1"])
def test_a_name_stays_text(name):
    heading, first, *_ = rows(pad_csv(record.replay(score_pad()).public, [name, "May", "Player 2"], ENGLISH))
    assert heading[2:5] == [f"'{name}", "May", "Player 2"] and first[5] == f"'{name}"


def test_history_has_a_row_for_each_player():
    _, first, *others = rows(history_csv([summarise("id", score_pad())], ENGLISH))
    assert first == ["2026-03-28", "1", "Ours", "Ada", "20", "1", "1", "No", "Yes", "No"] and len(others) == 2


def test_no_file_is_written_over_and_a_refusal_is_told(tmp_path):
    paths = [DataFolder(tmp_path).save_spreadsheet("scores", data) for data in (b"one", b"two")]
    assert [each.read_bytes() for each in paths] == [b"one", b"two"]
    with pytest.raises(GameError, match="Nothing was saved in"):
        DataFolder(tmp_path, paths[0]).save_spreadsheet("scores", b"")
