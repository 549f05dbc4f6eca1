"""How each kind of computer player chooses its move."""
