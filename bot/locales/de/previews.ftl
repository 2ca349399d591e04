preview-stale = ⚠ Seit der Vorschau hat sich etwas geändert, darum wurde nichts ausgeführt. So steht es jetzt.
