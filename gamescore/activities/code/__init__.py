"""Python that a pupil writes and runs."""
