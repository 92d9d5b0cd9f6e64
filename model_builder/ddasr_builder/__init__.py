"""Mines, clusters, trains and exports checkpoints."""
