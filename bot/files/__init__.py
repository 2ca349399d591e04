"""Reading and writing the bytes of uploaded and exported files. Nothing here does any I/O."""
