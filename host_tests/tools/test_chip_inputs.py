"""What the chip tier says and does before there is an emulator."""

import pytest

from tools.chip import drive
from tools.chip.__main__ import main


def test_without_the_images_one_sentence_says_where_to_get_them(monkeypatch, capsys):
    monkeypatch.delenv("CIRCUITPYTHON_UF2", raising=False)
    assert main([]) == 2
    said = capsys.readouterr().err
    assert "circuitpython.org" in said and "wokwi/rp2040js" in said and said.count("\n") == 1


@pytest.mark.parametrize("content", [b"", b"<html>", b"UF2\nWQ]\x9e".ljust(512, b"\0")])
def test_a_file_that_is_no_rp2040_uf2_is_refused(monkeypatch, capsys, tmp_path, content):
    (tmp_path / "wrong").write_bytes(content)
    for name in ("CIRCUITPYTHON_UF2", "RP2040_BOOTROM"):
        monkeypatch.setenv(name, str(tmp_path / "wrong"))
    assert main([]) == 2
    assert "not a whole UF2" in capsys.readouterr().err


def test_a_setting_replaces_its_own_line_and_no_other(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text('# mine\nPRIMECLIMB_SEED = 1\nPRIMECLIMB_BOARD = "pico-st7789"\n')
    drive.add_settings(tmp_path, {"seed": 2, "PRIMECLIMB_TRACE": True})
    assert path.read_text().splitlines() == [
        "# mine",
        'PRIMECLIMB_BOARD = "pico-st7789"',
        "PRIMECLIMB_SEED = 2",
        'PRIMECLIMB_TRACE = "true"',
    ]
