"""The promo board."""
