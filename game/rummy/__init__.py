"""Pay Me and the rummies that are presets of its house rules."""
