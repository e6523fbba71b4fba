started-in-tournament = Należy do turnieju #{ $id }. { $waiting }, twój ruch jest drugi.
