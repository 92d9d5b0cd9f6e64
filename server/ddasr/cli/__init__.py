"""The `ddasr` command."""
