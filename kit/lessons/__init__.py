"""Lessons, exercises and practice."""

# In the catalogues, the context of the titles and parts in lesson files: "Draw" as a heading is not "Draw" on a button.
HEADING = "a heading in a lesson"
