"""The free table: one deck, a hand, the felt and a discard pile."""
