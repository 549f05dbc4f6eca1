"""From what a course site delivers to one entry for each student, with an account of every file."""
