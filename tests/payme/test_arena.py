import json

import pytest

from game.storage import record
from payme.main import main

QUICK = ["arena", "--game", "quick-pay-me", "--seats", "greedy,random", "--deals", "1"]


@pytest.mark.parametrize("game", ["quick-pay-me", "fan-tan"])
def test_the_result_is_json_and_the_records_replay_to_it(game, tmp_path, capsys):
    folder = tmp_path / "new" / "records"
    options = ["--seats", "Greedy, random,casual", "--deals", "2", "--json", "--records", str(folder)]
    assert main(["arena", "--game", game, *options]) == 0
    printed = capsys.readouterr()
    result = json.loads(printed.out)
    assert "6 of 6" in printed.err
    assert (result["matches"], [seat["bot"] for seat in result["seats"]]) == (
        6,
        ["greedy", "random", "casual"],
    )
    assert sum(seat["win_rate"] for seat in result["seats"]) == pytest.approx(1)
    matches = [record.read(path.read_bytes()) for path in folder.iterdir()]
    scores = [m.public.scores[[p.level for p in sitting.players].index("greedy")] for m, sitting in matches]
    assert len(scores) == 6
    assert sum(scores) / 6 == pytest.approx(result["seats"][0]["mean_score"])


def test_a_second_run_keeps_the_first_runs_records(tmp_path):
    for _ in range(2):
        assert main([*QUICK, "--records", str(tmp_path)]) == 0
    assert len(list(tmp_path.iterdir())) == 4


def test_without_json_it_prints_a_row_for_each_player(capsys):
    assert main(QUICK) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()[2:]] == ["greedy", "random"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--seats", "human,greedy"], "no player called 'human'"),
        (["--seats", "greedy"], "2 to 8 players"),
        (["--deals", "0"], "from 1 to"),
        (["--deals", "9" * 5000], "from 1 to"),
        (["--records", __file__], "is a file"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, cause, capsys):
    assert main([*QUICK, *options]) == 2
    assert cause in capsys.readouterr().err
