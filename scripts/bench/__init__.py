"""Benchmarks. Each time is shown as a ratio to a baseline measured in the same run."""
