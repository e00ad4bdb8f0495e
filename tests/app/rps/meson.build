paint_tests += {}
window_tests += {}
