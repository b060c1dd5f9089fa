"""The live class: students on their own phones, the teacher's dashboard and the projector. See docs/live.md."""
