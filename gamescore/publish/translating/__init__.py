"""A lesson in another language, made from its English source and a catalogue."""

from gamescore.publish.translating.notebooks import in_language, language_in, messages_in

__all__ = ["in_language", "language_in", "messages_in"]
