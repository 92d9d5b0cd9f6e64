"""Phrase2Set: the set of APIs that a text translates to. The builder trains its tables."""
