"""The pages of lessons, practice and the teacher's own exercises."""
