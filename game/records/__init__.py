"""Games as text and files: one module per format. files.py tells the formats apart."""
