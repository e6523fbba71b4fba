started-in-tournament = It is part of tournament #{ $id }. { $waiting }, you move second.
