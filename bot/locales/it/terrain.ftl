### The picture under a battle's map.

error-terrain-too-large = L’immagine supera il limite di { $limit_mb } MB. Mandane una copia più piccola o uno screenshot.
error-terrain-too-many-pixels = L’immagine supera il limite di { $limit } megapixel. Mandane una copia più piccola o uno screenshot.
error-terrain-not-a-picture = Questo file non è un’immagine che so leggere. Manda il terreno come JPEG, PNG, WebP o GIF; basta uno screenshot.
error-terrain-damaged = L’immagine è danneggiata o incompleta. Salvala di nuovo, o mandane uno screenshot.
