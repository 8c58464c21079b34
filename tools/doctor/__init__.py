"""What `primeclimb doctor` asks a board, and how it reads the answers."""
