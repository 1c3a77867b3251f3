"""Pages for the printer: one HTML file each, with nothing to fetch, and nothing told by colour alone."""

import os
from typing import LiteralString, NamedTuple

from kit.storage.files import write_whole
from kit.telling.markup import Markup, html
from kit.words.languages import spoken
from kit.words.messages import say

# Sized to fit both A4 and Letter.
_STYLE = """
@page { margin: 12mm; }
body { background: #fff; color: #000; font: 11pt/1.3 Arial, sans-serif; margin: 0 auto; max-width: 186mm; }
@media screen { body { padding: 8mm; } }
h1 { font-size: 17pt; margin: 0; }
h2 { font-size: 12pt; margin: 2.5mm 0 0.5mm; }
p, ul { margin: 0 0 1.2mm; }
ul { padding-left: 5mm; }
li { margin-bottom: 0.8mm; }
header { align-items: baseline; border-bottom: 2px solid; display: flex; gap: 4mm; justify-content: space-between; }
section { break-inside: avoid; }
/* Three to a page, in a wordier language than English too. */
.puzzle { border-bottom: 1px solid #888; font-size: 10pt; padding-bottom: 1.5mm; }
.puzzle h2 { font-size: 11pt; margin-top: 2mm; }
.puzzle .ak-board { zoom: 0.6; }
.puzzle .answer { margin: 3mm 0 0; }
.puzzle :is(h3, h4) { font-size: 10pt; margin: 1.5mm 0 0.5mm; }
.puzzle table { border-collapse: collapse; margin-bottom: 1.2mm; }
.puzzle :is(th, td) { border: 1px solid #888; padding: 0.5mm 2mm; }
.small { font-size: 9.5pt; }
.answer { margin-top: 4mm; }
.beneath { align-items: end; display: flex; flex-wrap: wrap; gap: 0 6mm; justify-content: space-between; }
.ours { border: 1.5px dashed; border-radius: 2mm; margin-top: 3mm; padding: 0 3mm 1mm; }
.ak-board { display: block; height: auto; margin: 1mm 0; max-width: 100%; zoom: 0.68; }
.ak-board > rect:first-child { fill: none; }
[data-space] + text { fill: #000; font-size: 20px; }
.ak-holders { display: flex; flex-wrap: wrap; gap: 1mm 5mm; }
.ak-holder { align-items: center; display: flex; flex-wrap: wrap; gap: 0.5mm; }
.ak-holder b { margin-right: 1mm; }
.ak-chip { height: 8mm; vertical-align: middle; }
b .ak-chip { height: 5mm; }
"""


class Printable(NamedTuple):
    """`str(page)` is the HTML, and a notebook shows a preview."""

    title: str
    body: Markup

    def __str__(self) -> str:
        return str(document(self.title, _STYLE, self.body))

    def __repr__(self) -> str:
        return f"<{self.title}: save it, open the file in a browser and print>"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the page, to be opened in a browser and printed.

        Parameters
        ----------
        path : str or path
            It must end in `.html`. A file of that name is replaced.

        Raises
        ------
        ValueError
            If the name has another ending.
        OSError
            If the file cannot be written.

        Examples
        --------
        >>> import kit, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     kit.rule_card("icarus").save(f"{folder}/icarus.html")
        """
        write_whole(html_path(path), str(self).encode())

    def _repr_html_(self) -> str:
        return str(self.preview())

    def preview(self) -> Markup:
        # A frame keeps the page's styles out of the notebook's.
        frame = html('<iframe sandbox title="{}" srcdoc="{}" width="800" height="520"></iframe>', self.title, str(self))
        return html(
            "<p>{}</p>{}", say("{title}. Save it, open the file in a browser and print.", title=self.title), frame
        )


def html_path(path: str | os.PathLike[str]) -> str:
    name = os.fspath(path)
    if not name.lower().endswith((".html", ".htm")):
        raise ValueError(
            say("Give a file name that ends in .html. For a PDF, open that file in a browser and print it.")
        )
    return name


def language_tag() -> str:
    """For a page's `lang`."""
    return spoken().code.replace("_", "-")


def document(title: str, style: LiteralString, body: Markup) -> Markup:
    head = html('<meta charset="utf-8"><title>{}</title><style>{}</style>', title, Markup(style))
    return html('<!doctype html><html lang="{}"><head>{}</head><body>{}</body></html>', language_tag(), head, body)


def heading(title: str, aside: str) -> Markup:
    return html('<header><h1>{}</h1><span class="small">{}</span></header>', title, aside)
