"""The user's folder: settings, progress and saved games. docs/files.md lists the files."""
