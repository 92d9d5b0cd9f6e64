"""Turns a comment in a Java or Python file into the API calls that do it."""
