"""What a student's device shows."""
