"""The league, in which the strategies of a class play each other."""
