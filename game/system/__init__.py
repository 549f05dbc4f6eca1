"""What any program needs of the computer that it runs on: folders, safe writing and text."""
