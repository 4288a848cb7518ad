"""Playing the real screens with posted input, for `payme selftest`, the tests and the screenshots."""
