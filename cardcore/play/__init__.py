"""A visitor's match against the computer: its pace, its words and its place in the store."""
