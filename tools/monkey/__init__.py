"""Plays at random and by habit, in every scene, game and mode, at the big screen and from phones."""
