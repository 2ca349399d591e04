### The picture under a battle's map.

error-terrain-too-large = Das Bild ist größer als die erlaubten { $limit_mb } MB. Schick eine kleinere Kopie oder einen Screenshot davon.
error-terrain-too-many-pixels = Das Bild hat mehr als die erlaubten { $limit } Megapixel. Schick eine kleinere Kopie oder einen Screenshot davon.
error-terrain-not-a-picture = Diese Datei ist kein Bild, das ich lesen kann. Schick das Gelände als JPEG, PNG, WebP oder GIF; ein Screenshot genügt.
error-terrain-damaged = Das Bild ist beschädigt oder unvollständig. Speichere es neu oder schick einen Screenshot davon.
