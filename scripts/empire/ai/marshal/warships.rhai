fn move_all(view, world) {}
