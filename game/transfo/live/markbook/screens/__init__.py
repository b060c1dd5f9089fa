"""The mark book's pages on the dashboard."""
