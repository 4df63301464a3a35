"""What every table has, whatever is played at it: a company, events, commands and notices."""
