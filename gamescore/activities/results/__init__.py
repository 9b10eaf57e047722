"""A class's results, pooled and set beside a model."""
