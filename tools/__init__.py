"""Benchmarks, release builds and generators. Run each as `python -m tools.NAME`."""
