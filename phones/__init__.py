"""Phones as hands: the only package that uses the network. It listens, and never connects out."""
