"""What each figure is worth, in points: the marines' by what they earn, the aliens' by harm."""
