"""The `.po` files of a language: what there is to translate; reading, checking and writing them."""
