"""What the lessons build, in numpy alone."""
