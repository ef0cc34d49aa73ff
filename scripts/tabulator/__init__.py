"""Writes the manual's tables of figures."""
