"""The data sets that ship with the course, and reading a table of your own."""
