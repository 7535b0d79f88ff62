"""What the pictures of several lessons share. No lesson's package imports another's."""
