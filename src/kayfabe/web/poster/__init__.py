"""A show's card or its results, as a picture to post."""
