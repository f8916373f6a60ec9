"""The hooks for pre-commit. They are in Python, which every user of it has."""
