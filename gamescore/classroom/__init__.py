"""The live class: a server on the teacher's computer, and what it keeps."""
