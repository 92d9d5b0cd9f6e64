"""Tests that drive real editors: VS Code (code-server in Chromium) and Neovim."""
