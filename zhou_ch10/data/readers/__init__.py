"""Readers for the learner's own files: tables, distance tables and folders of images."""
