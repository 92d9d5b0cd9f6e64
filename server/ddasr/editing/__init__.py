"""A file being edited: its comments and calls, and the edits that suggestions make to it."""
