"""What every kind of example is made of: actions, boxes, the store, undo, and drawing."""
