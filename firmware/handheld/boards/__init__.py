"""The one corner that touches pins, memory and the clock."""
