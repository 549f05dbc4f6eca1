"""The arcade's screens: the choice of a stage, the stage itself, the choice of a power, and the end of a run."""
