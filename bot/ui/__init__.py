"""The edge that touches Discord: interactions in, messages out."""
