"""The teacher's desk: what a lesson's activities show when a class's works are open."""
