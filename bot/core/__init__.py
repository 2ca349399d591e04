"""What every cog works through: the call, the change, the view, and finding names."""
