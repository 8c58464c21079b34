"""Making the four blank cards."""
