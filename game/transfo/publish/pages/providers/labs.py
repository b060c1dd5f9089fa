"""The list of labs, and each one solved."""

from transfo.publish.labs.site import lab_pages as pages

__all__ = ["pages"]
