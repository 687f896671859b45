"""Piece templates: how they are read, checked, programmed, amended and put into words."""
