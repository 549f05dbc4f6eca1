"""The arcade run: its stages, its opponents and its score. No drawing."""
