# Sockets and files, shared by the server and the clients.
