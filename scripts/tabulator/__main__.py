"""The program behind scripts/figures. It runs in the root of the checkout."""

import sys
from pathlib import Path

from . import losses
from .markdown import Table, rewrite
from .results import BadResults, Results
from .tables import TABLES

PAGES = (Path("README.md"), Path("docs/performance.md"))


def main(path: Path) -> None:
    results = Results(path)

    def fill(name: str, rows: Table) -> Table:
        return losses.table(results, rows) if name == "losses" else TABLES[name](results)

    pages = {page: rewrite(page.read_text("utf-8"), fill) for page in PAGES}
    for page, text in pages.items():
        page.write_text(text, "utf-8")


try:
    main(Path(sys.argv[1]))
except BadResults as error:
    sys.exit(f"{sys.argv[1]}: {error}")
