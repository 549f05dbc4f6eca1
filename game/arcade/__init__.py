"""The arcade run: its ladder, its opponents and its score. No drawing."""
