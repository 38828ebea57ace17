site_name: Learn Cribbage
site_description: Learn cribbage on real cards, score any hand, and play against the computer.

# The plugin supplies the navigation, the theme's settings and the Markdown extensions, to this
# site exactly as to a club's.
theme: material
plugins:
  - search
  - cribengine:
      languages: [en, fr]
