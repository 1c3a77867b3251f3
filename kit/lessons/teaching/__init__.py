"""A teacher's own course: its file, what learners hand in, and the marks."""
