//! Tournaments, from their opening to their winners.

mod absences;
mod entries;
mod formats;
mod places;
mod schedule;

use super::*;
use crate::pairing::GameResult;

impl Chat {
    /// Opens tournament 1, which `p1`, `p2` and so on join. That is also their order as seeds.
    fn enter(&mut self, terms: &str, entrants: usize) {
        self.run(&format!("org: tournament create chess {terms}"));
        for number in 1..=entrants {
            self.run(&format!("p{number}: tournament join"));
        }
    }

    fn in_tournament(terms: &str, entrants: usize) -> Chat {
        let mut chat = Chat::new();
        chat.enter(terms, entrants);
        chat.run("org: tournament start");
        chat.settle();
        chat
    }

    fn sheet(&mut self) -> TournamentSheet {
        self.club.tournament_sheet(TournamentId(1)).unwrap()
    }

    fn state(&mut self) -> TournamentState {
        self.sheet().tournament.state
    }

    /// The games without a result, each with the numbers of White and Black.
    fn undecided(&mut self) -> Vec<(i64, [usize; 2])> {
        let games = self.sheet().games.into_iter();
        let undecided = games.filter(|game| !game.is_decided());
        undecided
            .map(|game| (game.id.0, game.pairing.players.0.map(|seed| seed.0 + 1)))
            .collect()
    }

    /// The undecided game between the players with these numbers.
    fn game_between(&mut self, one: usize, other: usize) -> i64 {
        let mut games = self.undecided().into_iter();
        games
            .find(|(_, pair)| pair.contains(&one) && pair.contains(&other))
            .unwrap()
            .0
    }

    fn wins(&mut self, winner: usize, loser: usize) -> String {
        let id = self.game_between(winner, loser);
        self.lose(id, &format!("p{loser}"));
        self.settle()
    }

    fn draws(&mut self, one: usize, other: usize) -> String {
        let id = self.game_between(one, other);
        self.draw(id);
        self.settle()
    }

    /// The higher seed wins each game that is being played. Returns what follows the last.
    fn favourites_win(&mut self) -> String {
        let mut last = String::new();
        for (_, [white, black]) in self.undecided() {
            last = self.wins(white.min(black), white.max(black));
        }
        last
    }

    fn result_of(&mut self, id: i64) -> Option<GameResult> {
        let mut games = self.sheet().games.into_iter();
        games.find(|game| game.id.0 == id).unwrap().pairing.result
    }

    /// Each player's name, points and tie-break, the best first.
    fn table(&mut self) -> String {
        let sheet = self.sheet();
        let rows = sheet.standings().concat().into_iter().map(|rank| {
            let name = &sheet.entrant(rank.seed).player.person.name;
            format!("{name} {} {}", rank.points, rank.tie_break)
        });
        rows.collect::<Vec<_>>().join(", ")
    }
}
