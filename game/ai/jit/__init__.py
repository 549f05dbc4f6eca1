"""The optional compiled twin of the fast search."""
