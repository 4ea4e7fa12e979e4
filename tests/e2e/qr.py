"""Reads a QR code from a window or a page with zbarimg, as a phone's camera would."""

import subprocess
from pathlib import Path

from browser import Tab
from support import PATIENCE, Programs, tool
from windows import HEIGHT, WIDTH, Window


def qr_text(picture: Path) -> str:
    """Empty if the picture has no QR code."""
    return subprocess.run([tool("zbarimg"), "--quiet", "--raw", "--nodbus", "-Sdisable",
                           "-Sqrcode.enable", picture], capture_output=True, text=True,
                          timeout=PATIENCE, check=False).stdout.strip()


def scan_window(window: Window) -> str:
    green = window.pixels()[1::4]
    picture = window.folder / "screen.pgm"
    picture.write_bytes(f"P5 {WIDTH} {HEIGHT} 255\n".encode() + green)
    return qr_text(picture)


def scan_tab(programs: Programs, tab: Tab) -> str:
    picture = programs.folder / "tab.png"
    tab.page.screenshot(path=picture)
    return qr_text(picture)
