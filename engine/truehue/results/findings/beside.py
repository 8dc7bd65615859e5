"""The former name of `comparison`."""

from truehue.results.findings.comparison import subjects as subjects
