"""The public functions: each checks its input, asks one question and returns a `Result`."""
