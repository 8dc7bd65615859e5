"""Answers from a call's chat or a form: `reading` finds them, and `proposal` says what they would enter."""
