"""What drives the page in a browser, for the tests, the benchmarks and the pictures."""
