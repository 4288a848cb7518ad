"""A person's hand as they have laid it out, and what each press or drop on it comes to, on any screen."""
