"""The site's pages: MkDocs hooks, and what a module in `providers/` needs to add a page."""

from transfo.publish.pages.page import Page, block, unsearched

__all__ = ["Page", "block", "unsearched"]
