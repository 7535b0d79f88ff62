"""What start.py does. It runs on Python 3.8 and later, with nothing installed."""
