"""The labs as notebooks, and as pages of the site."""
