def give_way(): pass  # SHIM
