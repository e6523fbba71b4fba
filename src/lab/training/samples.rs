//! The positions of self-play, each labelled with how its game went on.

use std::error::Error;

use crate::engine::Score;
use crate::engine::network::Shape;
use crate::rules::board::bitboard::indices;
use crate::rules::{Feature, Features, Kind, Side, Tree};

pub struct Sample {
    pub features: Box<[Feature]>,
    /// Each piece's input as the side to move sees it, and as the other side does.
    pub pieces: Box<[[u16; 2]]>,
    /// The share of the point that the side to move can expect.
    pub expectation: f32,
}

/// A position of a game. Expectations are White's.
struct Visit {
    turn: Side,
    /// `None` if the position is too sharp to learn from.
    sample: Option<Sample>,
    /// `None` if a random move was played here.
    searched: Option<f32>,
}

/// Reads a line that self-play wrote. A position's label is a mean of what the searches from there
/// on found, in which each counts `fade` times the one before.
pub fn of_game(
    kind: Kind,
    shape: Shape,
    line: &str,
    fade: f32,
) -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut game = kind.start();
    let mut tree = game.tree();
    let mut visits = Vec::new();
    for word in line.split(' ') {
        let (notation, score) = match word.split_once('=') {
            Some((notation, score)) => (notation, Some(Score(score.parse()?))),
            None => (word, None),
        };
        let turn = game.turn();
        game.play(notation)?;
        let index = tree.index_of(notation).ok_or("the move is not listed")?;
        let is_quiet = !tree.must_answer() && !gains(&*tree, index);
        visits.push(Visit {
            turn,
            sample: is_quiet.then(|| unlabelled(&*tree, shape)),
            searched: score.map(|score| swap_if_black(turn, score.expectation() as f32)),
        });
        tree.descend(index);
    }
    let result = game
        .ending()
        .map(|ending| ending.winner.map_or(0.5, |side| side.pick(1.0, 0.0)));
    Ok(label(visits, result, fade))
}

fn gains(tree: &dyn Tree, index: usize) -> bool {
    let mut hints = Vec::new();
    tree.ordering_hints(&mut hints);
    hints[index].gain > 0
}

fn unlabelled(tree: &dyn Tree, shape: Shape) -> Sample {
    let mut features = Features::new();
    tree.list_features(&mut features);
    let placement = tree.placement();
    let viewers = [tree.turn(), !tree.turn()];
    let mut pieces = Vec::new();
    for owner in Side::BOTH {
        for role in 0..shape.roles {
            for cell in indices(placement[owner][role]) {
                pieces.push(
                    viewers.map(|viewer| shape.piece_input(viewer, owner, role, cell) as u16),
                );
            }
        }
    }
    Sample {
        features: features[..].into(),
        pieces: pieces[..].into(),
        expectation: 0.0,
    }
}

/// Works back from the end of the game.
fn label(visits: Vec<Visit>, result: Option<f32>, fade: f32) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut later = result;
    for visit in visits.into_iter().rev() {
        // What followed a random move says nothing about the positions before it.
        later = visit
            .searched
            .map(|now| now + fade * (later.unwrap_or(now) - now));
        if let (Some(sample), Some(expectation)) = (visit.sample, later) {
            let expectation = swap_if_black(visit.turn, expectation);
            samples.push(Sample {
                expectation,
                ..sample
            });
        }
    }
    samples
}

/// Turns a side's expectation into White's, or back.
fn swap_if_black(side: Side, expectation: f32) -> f32 {
    side.pick(expectation, 1.0 - expectation)
}
