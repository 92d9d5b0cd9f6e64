"""The user's interpreter, JDK, dependencies and own code."""
