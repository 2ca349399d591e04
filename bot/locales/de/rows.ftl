error-too-many-skills = Mehr als { $limit } Fertigkeiten gehen nicht. Entferne zuerst eine, mit `skills:-…`.
