"""The kinds of question. Each gets its answer from the engine, and judges a learner's by the engine too."""
