"""Printing cards, slips and ballots as a PDF."""
