"""Small invented games whose best moves can be worked out on paper."""

import textwrap

import pytest

import boxtop


@pytest.fixture
def invent(tmp_path):
    """Loads a two-player game from the YAML that follows its `pack` line."""

    def load(rules):
        path = tmp_path / "invented.yaml"
        path.write_text(
            "pack: {id: invented, format: 1, players: {min: 2, max: 2}}\n" + textwrap.dedent(rules)
        )
        return boxtop.load(path)

    return load
