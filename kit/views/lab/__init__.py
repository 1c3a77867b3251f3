"""The rule lab: one crossing under the published rules and under changed ones."""
