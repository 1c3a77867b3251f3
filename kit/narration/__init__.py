"""Events and bills as whole sentences, kept together so that they can be translated. Plain text only."""
