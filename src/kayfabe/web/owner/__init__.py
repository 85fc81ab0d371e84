"""What only whoever started the server may do: open any promotion on it, and share it."""
