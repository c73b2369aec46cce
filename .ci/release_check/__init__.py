"""Compares a build with what the last release did. Tests/Release/README.md describes the check."""
