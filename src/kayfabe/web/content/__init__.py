"""The content library and its editors. `client/content` draws them."""
