"""The screens before and between matches."""
