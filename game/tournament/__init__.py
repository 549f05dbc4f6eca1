"""A class tournament between bots: who plays whom, the ranking, and the files. See docs/lab.md."""
