//! A proved puzzle's solution, with the defence that the bot puts up, and a guess at how hard it is.

use crate::engine::{Budget, Engine, winning_moves};
use crate::rules::Game;

// What makes up a puzzle's rating.
const EASIEST: f64 = 300.0;
const FOR_EACH_MOVE: f64 = 200.0;
const FOR_TWICE_THE_CHOICES: f64 = 70.0;
const FOR_TWICE_THE_SEARCH: f64 = 90.0;
const FOR_A_QUIET_START: f64 = 100.0;
/// Even a win that is seen at once takes about so many nodes.
const FEWEST_NODES: f64 = 20.0;
const MOST_NODES: u64 = 50_000;

/// Every way to win within so many moves. Of several moves that win at once, only one is listed.
pub fn winning_lines(game: &dyn Game, moves: u32) -> Vec<Vec<String>> {
    let mut lines: Vec<Vec<String>> = Vec::new();
    for first in winning_moves(game, moves) {
        let next = after(game, &first);
        let Some(defence) = stiffest_defence(&*next, moves - 1) else {
            if lines.iter().all(|line| line.len() > 1) {
                lines.push(vec![first]);
            }
            continue;
        };
        let answered = after(&*next, &defence);
        let start = [first, defence];
        if answered.ending().is_some() {
            lines.push(start.to_vec());
        }
        for rest in winning_lines(&*answered, moves - 1) {
            lines.push([&start[..], &rest].concat());
        }
    }
    // The first line is the one that is shown, so it should not dawdle.
    lines.sort_by_key(Vec::len);
    lines
}

/// The defence that lasts longest, and then leaves the fewest moves that win.
fn stiffest_defence(game: &dyn Game, moves_left: u32) -> Option<String> {
    let stiffness = |defence: &String| {
        let next = after(game, defence);
        (1..=moves_left).find_map(|moves| {
            let wins = winning_moves(&*next, moves).len();
            (wins > 0).then_some((moves, std::cmp::Reverse(wins)))
        })
    };
    let defences = game.moves().into_iter().map(|info| info.notation);
    defences.max_by_key(stiffness)
}

/// A rating from what makes a puzzle hard for people too: its length, the choice of first moves, a
/// first move that takes and threatens nothing, and how much search it takes to see the win.
pub fn difficulty(engine: &Engine, game: &dyn Game, moves_to_win: u32, line: &[String]) -> u32 {
    let mut nodes_to_see = None;
    engine.think_aloud(game, &Budget::nodes(MOST_NODES), |report| {
        if report.score.moves_to_end().is_some() {
            nodes_to_see.get_or_insert(report.nodes);
        }
    });
    let nodes = nodes_to_see.unwrap_or(MOST_NODES) as f64;
    let next = after(game, &line[0]);
    let takes = next
        .played(game.plies())
        .is_some_and(|played| !played.removed.is_empty());
    let is_quiet = !takes && !next.tree().must_answer();

    let rating = EASIEST
        + FOR_EACH_MOVE * f64::from(moves_to_win - 1)
        + FOR_TWICE_THE_CHOICES * (game.moves().len() as f64).log2()
        + FOR_TWICE_THE_SEARCH * (nodes / FEWEST_NODES).max(1.0).log2()
        + if is_quiet { FOR_A_QUIET_START } else { 0.0 };
    (rating / 10.0).round() as u32 * 10
}

pub fn after(game: &dyn Game, notation: &str) -> Box<dyn Game> {
    let mut next = game.copy();
    next.play(notation).expect("the move is legal");
    next
}
