from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def in_top_folder(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
