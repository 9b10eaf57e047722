"""A device's side of a live class: the pupil's and the teacher's."""
