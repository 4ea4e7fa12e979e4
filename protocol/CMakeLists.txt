# The wire: schemas, checked messages and the encrypted transport.
