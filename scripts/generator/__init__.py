"""Reads the public headers, and writes the files that follow from them."""
