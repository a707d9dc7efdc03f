"""Every bundled pack is valid, passes its scenarios and some checked games, and has no rule that never fires."""

import pytest

from authoring import run
from boxtop.lab.validation import validate
from boxtop.packs.finding import bundled_packs


@pytest.mark.parametrize("name", bundled_packs())
def test_a_bundled_pack_passes(name):
    result = run("test", name, "--games", 3)
    assert result.status == 0, result.text
    assert "Scenarios: none" not in result.out
    assert "Rules that never fired: none" in result.out


@pytest.mark.parametrize("name", bundled_packs())
def test_a_bundled_pack_has_no_warning(name):
    assert validate([name])[1] == []
