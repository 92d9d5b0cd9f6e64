"""One module for each stage of a build, each reading what the earlier ones wrote."""
