"""A pupil's work."""
