import re
import runpy
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
RECIPES = sorted(set(re.findall(r"python -m (recipes\.[a-z_]+)", MANUAL)))


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")  # One recipe may import another.
@pytest.mark.parametrize("recipe", RECIPES)
def test_each_recipe_of_the_manual_prints_its_help(recipe, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", [recipe, "--help"])
    with pytest.raises(SystemExit, match="0"):
        runpy.run_module(recipe, run_name="__main__")
    assert "DATA" in capsys.readouterr().out
