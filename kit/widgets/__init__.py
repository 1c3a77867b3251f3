"""The interactive views. They hold no rules and no arithmetic."""
