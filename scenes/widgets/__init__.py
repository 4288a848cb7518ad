"""Buttons, dialogs and the other parts that screens are made of."""
