"""What every layer stands on: settings, limits, logs, metrics, refusals and the process pool."""
