"""How the computers play Capture. docs/capture.md explains the evaluation and the search."""
