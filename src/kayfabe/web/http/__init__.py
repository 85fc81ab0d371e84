"""What every page and request shares: settings, errors, limits and templates."""
