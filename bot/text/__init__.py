"""The wording and the typed words that cogs share. It knows neither Discord nor the store."""
