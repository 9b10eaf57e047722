"""The print kit: a PDF for each game, with its rule card, worksheet and pieces."""

from gamescore.publish.kit.binding import COURSE_PAGES, course_pdf, kit_pdf, write_kits

__all__ = ["COURSE_PAGES", "course_pdf", "kit_pdf", "write_kits"]
