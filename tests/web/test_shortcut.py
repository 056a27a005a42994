"""A shortcut's command keeps an awkward folder whole, in each system's own format."""

import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from hulkgen.web.serving import shortcut


@pytest.mark.parametrize(
    ("platform", "folder", "word"),
    [
        ("linux", "/home/ann/100% hulk", '"/home/ann/100%% hulk"'),
        ("linux", "/home/ann/D&D $5", r'"/home/ann/D&D \\$5"'),
        ("darwin", "/Users/ann/D&D", "'/Users/ann/D&amp;D'"),
        ("darwin", "/Users/ann/100% hulk", "'/Users/ann/100% hulk'"),
        ("win32", r"C:\Games\D&D", r'"C:\Games\D&D"'),
        ("win32", "E:\\", r'"E:\\"'),
    ],
)
def test_a_folder_is_one_word_of_the_command(platform, folder, word):
    assert shortcut.as_word(folder, platform) == word


def test_on_windows_com_is_started_around_the_making(monkeypatch):
    windows = Mock()
    for module in ("pythoncom", "pywintypes", "pyshortcuts"):
        monkeypatch.setitem(sys.modules, module, windows)
    monkeypatch.setattr(shortcut, "sys", Mock(platform="win32", executable="python.exe"))
    shortcut.make_shortcut(Path("hulk"))
    calls = [name for name, *_ in windows.method_calls]
    assert calls == ["CoInitialize", "make_shortcut", "CoUninitialize"]
