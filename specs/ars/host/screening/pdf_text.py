"""Writes a PDF's text to a file, with a line before each page. Usage: pdf_text.py PDF FILE"""

import sys
import textwrap
from pathlib import Path

try:
    from pypdf import PdfReader  # pyright: ignore[reportMissingImports]
except ImportError:
    sys.exit("pypdf is not installed; call ars_env_setup, then try again")

# DSH's read cuts a line at 2,000 characters.
LINE_LENGTH = 1000


def main(pdf: Path, target: Path) -> None:
    pages: list[str] = [page.extract_text() for page in PdfReader(pdf).pages]
    if not any(page.strip() for page in pages):
        sys.exit("it holds only images; run OCR on it, then try again")
    lines: list[str] = []
    for number, page in enumerate(pages, start=1):
        lines.append(f"=== page {number} ===")
        lines.extend(textwrap.fill(line, LINE_LENGTH) for line in page.splitlines())
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text("\n".join(lines) + "\n", encoding="utf-8", errors="replace")


main(Path(sys.argv[1]), Path(sys.argv[2]))
