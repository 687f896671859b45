"""Sealed letters between powers. Only their writer and their reader can ever open them."""
