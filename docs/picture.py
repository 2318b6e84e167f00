#!/usr/bin/env python3
"""Draws the messages marked in sessions/picture.chat as docs/picture.svg."""

import re
import textwrap
from collections.abc import Iterator
from html import escape
from pathlib import Path

DOCS = Path(__file__).parent
PANEL, MARGIN, LINE, KEY, COLUMNS = 320, 12, 18, 30, 42
KEY_COLOURS = {"✓": "#3d9a50", "✗": "#d2504a"}


def scenes(session: str) -> Iterator[tuple[str, list[str]]]:
    """Each `# Draw:` title, with the lines of the last message before it."""
    for before, title in re.findall(r"(.*?)^# Draw: ([^\n]*)", session, re.S | re.M):
        message = re.findall(r"^\(\w+ #\d+, \w+\)\n((?:\|.*\n)+)", before, re.M)[-1]
        yield title, [line[2:] for line in message.splitlines()]


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" rx="7" fill="{colour}"/>'


def text(x: float, y: float, content: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" xml:space="preserve" {style}>{escape(content)}</text>'


def key_row(row: str, y: float) -> Iterator[str]:
    labels = re.findall(r"\[(.*?)\]", row)
    step = (PANEL - 2 * MARGIN + 3) / len(labels)
    for place, label in enumerate(labels):
        x = MARGIN + place * step
        yield box(x, y, step - 3, KEY - 3, KEY_COLOURS.get(label[0], "#6d8ba3"))
        yield text(x + step / 2 - 1, y + 18, label, 'fill="#fff" text-anchor="middle"')


def panel(title: str, lines: list[str]) -> Iterator[str]:
    keys = [line for line in lines if line.startswith("[")]
    words = [line for line in lines if line not in keys]
    wrapped = [part for line in words for part in textwrap.wrap(line, COLUMNS) or [""]]
    top, bottom = 42, 42 + LINE * (len(wrapped) + 1)
    yield text(PANEL / 2, 27, title, 'font-size="16" font-weight="bold" text-anchor="middle"')
    yield box(MARGIN, top, PANEL - 2 * MARGIN, bottom - top, "#fff")
    for row, line in enumerate(wrapped):
        is_drawn = line.startswith("Word:") or not re.search(r"[^\W_]{2}", line)
        yield text(2 * MARGIN, top + 22 + LINE * row, line, 'font-family="monospace"' if is_drawn else "")
    for row, line in enumerate(keys):
        yield from key_row(line, bottom + 4 + KEY * row)


def main() -> None:
    session = (DOCS.parent / "sessions/picture.chat").read_text(encoding="utf-8")
    panels = ["\n".join(panel(*scene)) for scene in scenes(session)]
    width, height = PANEL * len(panels), 500
    groups = "".join(f'<g transform="translate({PANEL * place})">\n{body}\n</g>\n' for place, body in enumerate(panels))
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13"'
    picture = f"<svg {frame}>\n{box(0, 0, width, height, '#dbe7f0')}\n{groups}</svg>\n"
    (DOCS / "picture.svg").write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    main()
