"""What the screens of a game in progress share."""
