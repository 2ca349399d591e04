fact-gave-way = **{ $who }** is removed to make room: it had no owner, and the campaign was full.
