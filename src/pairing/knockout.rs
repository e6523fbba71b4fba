//! A seeded knockout.
//!
//! A drawn or void game is replayed once, with the colours swapped. If the replay has no winner
//! either, the higher seed goes through. A withdrawn player who is due a game gives a walkover.

use super::rank::{self, Rank};
use super::{GameResult, Pairing, Results, Seed};
use crate::rules::{BySide, Side};

/// The first game and its replay.
const MOST_GAMES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    pub slots: [Slot; 2],
    /// What the player in each slot has scored in this match.
    pub half_points: [u32; 2],
    /// How many of its games have finished.
    pub games: usize,
    pub winner: Slot,
}

/// A place in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Player(Seed),
    /// A bye, or both players of the match before went out.
    Nobody,
    Undecided,
}

impl Slot {
    fn player(self) -> Option<Seed> {
        match self {
            Slot::Player(seed) => Some(seed),
            Slot::Nobody | Slot::Undecided => None,
        }
    }
}

pub fn rounds(entrants: usize) -> u32 {
    let places = entrants.checked_next_power_of_two();
    places.map_or(usize::BITS, usize::ilog2)
}

/// Every round from the first to the final, each with its matches from the top of the draw down.
pub fn bracket(results: &Results) -> Vec<Vec<Match>> {
    let mut bracket = Vec::new();
    let mut slots = draw(results.entrants);
    for round in 1..=rounds(results.entrants) {
        let (pairs, _) = slots.as_chunks();
        let matches: Vec<Match> = pairs
            .iter()
            .map(|&pair| match_between(results, round, pair))
            .collect();
        slots = matches.iter().map(|tie| tie.winner).collect();
        bracket.push(matches);
    }
    bracket
}

/// The games to start now. A replay is due at once, and a round when the one before is decided.
/// With none due and none being played, the tournament is over.
pub fn games_due(results: &Results) -> Vec<Pairing> {
    let is_open = |tie: &Match| tie.winner == Slot::Undecided;
    for (round, matches) in (1..).zip(bracket(results)) {
        if matches.iter().any(is_open) {
            let open = matches.into_iter().filter(is_open);
            return open
                .filter_map(|tie| next_game(results, round, tie.slots))
                .collect();
        }
    }
    Vec::new()
}

/// Everyone, by how far they got. A tournament that ends without a champion has no first place.
pub fn standings(results: &Results) -> Vec<Rank> {
    let bracket = bracket(results);
    let row = |seed| Rank::new(seed, results.game_points(seed), 0.0);
    let rows = results.seeds().map(row).collect();
    let mut ranks = rank::by_merit(rows, |rank| progress(&bracket, rank.seed));
    if overall_winner(results) == Slot::Nobody {
        for rank in &mut ranks {
            rank.place = rank.place.max(2);
        }
    }
    ranks
}

pub fn champion(results: &Results) -> Option<Seed> {
    overall_winner(results).player()
}

fn overall_winner(results: &Results) -> Slot {
    match bracket(results).last().and_then(|round| round.first()) {
        Some(the_final) => the_final.winner,
        None => walkover(results, 0, results.seeds()),
    }
}

/// The first round's slots. The top two seeds can meet only in the final, the top four only from
/// the semi-finals on, and so on. The seeds that a short field lacks are byes for the top ones.
fn draw(entrants: usize) -> Vec<Slot> {
    let mut order = vec![0];
    while order.len() < entrants {
        let lowest = 2 * order.len() - 1;
        order = order
            .iter()
            .flat_map(|&seed| [seed, lowest - seed])
            .collect();
    }
    let slot = |seed| {
        if seed < entrants {
            Slot::Player(Seed(seed))
        } else {
            Slot::Nobody
        }
    };
    order.into_iter().map(slot).collect()
}

fn match_between(results: &Results, round: u32, slots: [Slot; 2]) -> Match {
    let games = games_between(results, round, slots);
    let score = |seed| games.iter().map(|game| game.half_points(seed)).sum();
    Match {
        slots,
        half_points: slots.map(|slot| slot.player().map_or(0, score)),
        games: games.iter().filter(|game| game.result.is_some()).count(),
        winner: winner(results, round, slots, &games),
    }
}

fn games_between(results: &Results, round: u32, slots: [Slot; 2]) -> Vec<Pairing> {
    let [Slot::Player(one), Slot::Player(other)] = slots else {
        return Vec::new();
    };
    let games = results.games_of(one);
    games
        .filter(|&(game, side)| game.round == round && game.players[!side] == other)
        .map(|(&game, _)| game)
        .collect()
}

fn winner(results: &Results, round: u32, slots: [Slot; 2], games: &[Pairing]) -> Slot {
    if slots.contains(&Slot::Undecided) {
        return Slot::Undecided;
    }
    for game in games {
        match game.result {
            None => return Slot::Undecided,
            Some(GameResult::Won(side)) => return Slot::Player(game.players[side]),
            Some(GameResult::Forfeited { winner }) => {
                return winner.map_or(Slot::Nobody, |side| Slot::Player(game.players[side]));
            }
            Some(GameResult::Drawn | GameResult::Void) => {}
        }
    }
    let players = slots.into_iter().filter_map(Slot::player);
    if games.len() >= MOST_GAMES {
        return players.min().map_or(Slot::Nobody, Slot::Player);
    }
    walkover(results, round, players)
}

/// Who goes through a round without a game. It is undecided if two are there to play.
fn walkover(results: &Results, round: u32, players: impl Iterator<Item = Seed>) -> Slot {
    let mut present = players.filter(|&seed| !has_left_by(results, round, seed));
    match (present.next(), present.next()) {
        (None, _) => Slot::Nobody,
        (Some(seed), None) => Slot::Player(seed),
        (Some(_), Some(_)) => Slot::Undecided,
    }
}

/// A withdrawal has no date, but whoever has a game in a later round was still there for this one.
fn has_left_by(results: &Results, round: u32, seed: Seed) -> bool {
    results.withdrawn.contains(&seed) && results.games_of(seed).all(|(game, _)| game.round <= round)
}

/// The game that an undecided match needs, unless one is being played.
fn next_game(results: &Results, round: u32, slots: [Slot; 2]) -> Option<Pairing> {
    let players = match games_between(results, round, slots).last() {
        Some(game) if game.result.is_none() => return None,
        Some(game) => BySide::from_fn(|side| game.players[!side]),
        None => {
            let mut players = [slots[0].player()?, slots[1].player()?];
            players.sort_by_key(|&seed| turn_for_white(results, seed));
            BySide(players)
        }
    };
    Some(Pairing {
        round,
        players,
        result: None,
    })
}

/// The lesser has White: who has had it less, then who alternates by it, then the higher seed.
fn turn_for_white(results: &Results, seed: Seed) -> impl Ord + use<> {
    let colours: Vec<Side> = results
        .games_of(seed)
        .filter(|(game, _)| !matches!(game.result, Some(GameResult::Forfeited { .. })))
        .map(|(_, side)| side)
        .collect();
    let whites = colours.iter().filter(|&&side| side == Side::White).count();
    let last_colour = colours.last().map_or(0, |side| side.pick(1, -1));
    (whites, last_colour, seed)
}

/// How many rounds a player has reached, and whether they are still in.
fn progress(bracket: &[Vec<Match>], seed: Seed) -> (usize, bool) {
    let player = Slot::Player(seed);
    let matches = bracket.iter().flatten();
    let own: Vec<&Match> = matches.filter(|tie| tie.slots.contains(&player)).collect();
    let is_in = |tie: &&Match| tie.winner == player || tie.winner == Slot::Undecided;
    (own.len(), own.iter().all(is_in))
}
