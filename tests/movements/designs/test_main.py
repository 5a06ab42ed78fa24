import json
from dataclasses import asdict

import pytest

from movements.designs import design_seats
from movements.designs.__main__ import main
from movements.designs.shipped import read_catalogue


def test_a_better_design_gets_a_new_name_and_the_old_one_stays(tmp_path, capsys):
    catalogue, file = tmp_path / "catalogue.txt", tmp_path / "howell.json"
    catalogue.touch()
    seats = design_seats("8p7r-1", 2)
    file.write_text(json.dumps({"seats": list(map(asdict, [seats[0].switched(), *seats[1:]]))}))
    main(["--catalogue", str(catalogue), "adopt", str(file)])
    before = catalogue.read_text()
    for _ in range(2):
        main(["--catalogue", str(catalogue), "search", "--pairs", "8", "--rounds", "7"])
    assert catalogue.read_text().startswith(before)
    perfect = {name: d.balance == 100 for name, (d, _) in read_catalogue(catalogue).items()}
    assert perfect == {"8p7r-1": False, "8p7r-2": True}
    assert capsys.readouterr().out.endswith("is no better than 8p7r-2\n")


def test_a_file_without_seats_is_refused(tmp_path):
    (file := tmp_path / "list.json").write_text("[]")
    with pytest.raises(SystemExit, match="does not hold a movement"):
        main(["adopt", str(file)])
