error-too-many-skills = A soldier can have { $limit } skills at most. Remove one first, with `skills:-…`.
