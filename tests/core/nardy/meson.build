core_tests += {}
benchmarks += {}
