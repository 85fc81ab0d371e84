"""How players reach the server: its listening socket, this computer's addresses, and a tunnel to the internet."""
