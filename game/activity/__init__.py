"""What a person can do at the table. Each activity owns its words, and offers one view of the table to be drawn."""
