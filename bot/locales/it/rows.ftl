error-too-many-skills = Si possono avere al massimo { $limit } abilità. Prima togline una, con `skills:-…`.
