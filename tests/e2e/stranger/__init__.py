"""A client written from docs/protocol.md and the schemas alone, to keep that page true.

It shares no code with the game. Call `wire.generate` once before using `Player`.
"""
