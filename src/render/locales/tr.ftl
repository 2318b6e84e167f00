# Model-written.
