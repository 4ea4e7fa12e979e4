# The clients.
