//! A Swiss as a FIDE Tournament Report File (TRF16), with the `XX` lines for pairing programs.
//!
//! The format has no way to say that a game is being played, so a round is left out until it is
//! over. Nor has it a void game: that is a double forfeit whose players may not be paired again.

use super::scorecard::{Entry, Scorecards};
use super::{GameResult, Rank, Results, Seed, swiss};

const NAME_WIDTH: usize = 33;
const HIGHEST_RATING: u32 = 9999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report<'a> {
    pub name: &'a str,
    /// Each player's name and rating, by seed.
    pub players: Vec<(String, u32)>,
    /// As YYYY/MM/DD.
    pub started: String,
    /// As YYYY/MM/DD.
    pub ended: Option<String>,
    pub planned_rounds: u32,
    pub results: &'a Results,
}

impl Report<'_> {
    pub fn write(&self) -> String {
        let results = finished_rounds(self.results);
        let scorecards = Scorecards::new(&results);
        let mut standings = swiss::standings(&results);
        standings.sort_unstable_by_key(|rank| rank.seed);

        let mut lines = self.tournament_lines();
        for rank in standings {
            lines.push(self.player_line(rank, scorecards.of(rank.seed)));
        }
        lines.push(format!(
            "XXR {}",
            self.planned_rounds.max(scorecards.rounds())
        ));
        // The top seed has White in the first round.
        lines.push("XXC white1".to_owned());
        lines.extend(withdrawn_line(&results));
        lines.extend(forbidden_pair_lines(&results));
        lines.join("\n") + "\n"
    }

    fn tournament_lines(&self) -> Vec<String> {
        let mut lines = vec![
            format!("012 {}", plain(self.name)),
            format!("042 {}", plain(&self.started)),
        ];
        if let Some(ended) = &self.ended {
            lines.push(format!("052 {}", plain(ended)));
        }
        lines.push(format!("062 {}", self.results.entrants));
        lines.push("092 Individual: Swiss-System".to_owned());
        lines
    }

    fn player_line(&self, rank: Rank, scorecard: &[Entry]) -> String {
        let number = starting_number(rank.seed);
        let (name, rating) = match self.players.get(rank.seed.0) {
            Some((name, rating)) => (plain(name), HIGHEST_RATING.min(*rating)),
            None => (String::new(), 0),
        };
        let Rank { points, place, .. } = rank;
        let sex_and_title = " ".repeat(4);
        let federation_id_and_birth = " ".repeat(26);
        let mut line = format!(
            "001 {number:4} {sex_and_title} {name:NAME_WIDTH$.NAME_WIDTH$} {rating:4} \
             {federation_id_and_birth} {points:4.1} {place:4}"
        );
        for &entry in scorecard {
            line.push_str("  ");
            line.push_str(&round_columns(entry));
        }
        line
    }
}

fn finished_rounds(results: &Results) -> Results {
    let running = results.pairings.iter().filter(|game| game.result.is_none());
    let mut finished = results.clone();
    if let Some(unfinished) = running.map(|game| game.round).min() {
        finished.pairings.retain(|game| game.round < unfinished);
        finished.byes.retain(|bye| bye.round < unfinished);
    }
    finished
}

/// The opponent, the colour and the result.
fn round_columns(entry: Entry) -> String {
    match entry {
        Entry::Paired {
            opponent,
            side,
            result,
        } => {
            let code = match result {
                Some(GameResult::Won(winner)) if winner == side => '1',
                Some(GameResult::Won(_)) => '0',
                Some(GameResult::Drawn) => '=',
                Some(GameResult::Forfeited { winner }) if winner == Some(side) => '+',
                Some(GameResult::Forfeited { .. } | GameResult::Void) | None => '-',
            };
            format!("{:4} {} {code}", starting_number(opponent), side.letter())
        }
        Entry::Bye => "0000 - U".to_owned(),
        Entry::Absent => "0000 - Z".to_owned(),
    }
}

/// Those who are not to be paired in the next round.
fn withdrawn_line(results: &Results) -> Option<String> {
    let withdrawn = results.withdrawn.iter();
    let numbers: Vec<String> = withdrawn
        .map(|&seed| starting_number(seed).to_string())
        .collect();
    (!numbers.is_empty()).then(|| format!("XXZ {}", numbers.join(" ")))
}

fn forbidden_pair_lines(results: &Results) -> impl Iterator<Item = String> {
    let games = results.pairings.iter();
    let void = games.filter(|game| game.result == Some(GameResult::Void));
    void.map(|game| {
        let [white, black] = game.players.0.map(starting_number);
        format!("XXP {white} {black}")
    })
}

fn starting_number(seed: Seed) -> usize {
    seed.0.saturating_add(1)
}

/// One line of printable ASCII, so that a column is a byte whatever a user has typed.
fn plain(text: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(text, "?");
    let words = ascii.split(|letter: char| !letter.is_ascii_graphic());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}
