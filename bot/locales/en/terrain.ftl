### The picture under a battle's map.

error-terrain-too-large = That picture is over the limit of { $limit_mb } MB. Send a smaller copy, or a screenshot of it.
error-terrain-too-many-pixels = That picture is over the limit of { $limit } megapixels. Send a smaller copy, or a screenshot of it.
error-terrain-not-a-picture = That file is no picture that I can read. Send the terrain as JPEG, PNG, WebP or GIF; a screenshot will do.
error-terrain-damaged = That picture is damaged or cut short. Save it again, or send a screenshot of it.
