"""The lab, without a screen: a position to edit, and the textbook search opened up."""
