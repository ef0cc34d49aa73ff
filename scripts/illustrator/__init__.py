"""Draws the pictures of the manual from the answers of the library."""
