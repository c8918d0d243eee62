"""One module per comparison."""
