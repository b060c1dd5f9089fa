"""The teacher's dashboard."""
