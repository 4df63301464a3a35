"""The free table: any pack, a hand for each seat, piles on the felt, and no rules."""
