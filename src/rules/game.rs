//! A game in progress: a position and how it came about.

use super::likeness::likeness;
use super::line::{Line, MAX_PLIES};
use super::position::perft;
use super::tree::{Judgement, Walk};
use super::{BadPosition, Diagram, Ending, Illegal, MoveInfo, Played, Side, Tree};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{notation} is not a legal move at ply {ply}")]
pub struct NotLegal {
    pub notation: String,
    pub ply: usize,
}

/// Any game of the catalogue, with moves as notation.
pub trait Game: Send + Sync {
    fn turn(&self) -> Side;

    fn position_text(&self) -> String;

    fn ending(&self) -> Option<Ending>;

    /// The legal moves; none once the game has ended.
    fn moves(&self) -> Vec<MoveInfo>;

    /// Finds the legal move that a person means, or the rule that it breaks.
    fn read(&self, typed: &str) -> Result<MoveInfo, Illegal> {
        self.read_in(typed, "en")
    }

    /// The same for a person who may use the notation of their language, given as a code such as `pl`.
    fn read_in(&self, typed: &str, language: &str) -> Result<MoveInfo, Illegal>;

    /// Lets a game that was played elsewhere go on past a draw that nobody claimed there.
    fn waive_draw(&mut self);

    /// Whether any play at all could still win for this side.
    fn can_win(&self, side: Side) -> bool;

    /// Plays a move given in exact notation.
    fn play(&mut self, notation: &str) -> Result<(), NotLegal>;

    fn diagram(&self) -> Diagram;

    /// The move with this index, counted from 0.
    fn played(&self, ply: usize) -> Option<Played>;

    fn plies(&self) -> usize;

    /// A new game of the same kind that starts from position text.
    fn set_up(&self, text: &str) -> Result<Box<dyn Game>, BadPosition>;

    fn perft(&self, depth: u32) -> u64;

    /// The position text before the first move.
    fn start_text(&self) -> String;

    /// What the position after this many plies has in common with itself turned, mirrored or with the colours swapped.
    fn likeness(&self, plies: usize) -> String;

    /// Takes the last move back, if there is one.
    fn undo(&mut self);

    fn copy(&self) -> Box<dyn Game>;

    /// The same game, for a search.
    fn tree(&self) -> Box<dyn Tree>;
}

#[derive(Clone)]
pub struct History<P: Judgement> {
    line: Line<P>,
    moves: Vec<P::Move>,
    ending: Option<Ending>,
}

impl<P: Judgement> History<P> {
    pub fn boxed(start: P) -> Box<dyn Game> {
        let line = Line::new(start);
        Box::new(History {
            ending: line.ending(),
            line,
            moves: Vec::new(),
        })
    }
}

impl<P: Judgement> Game for History<P> {
    fn turn(&self) -> Side {
        self.line.now().turn()
    }

    fn position_text(&self) -> String {
        self.line.now().to_string()
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn moves(&self) -> Vec<MoveInfo> {
        let (now, mut moves) = (self.line.now(), Vec::new());
        if self.ending.is_none() {
            now.each_move(|legal| moves.push(now.describe(legal)));
        }
        moves.sort_by(|a, b| {
            (a.from, a.target(), &a.notation).cmp(&(b.from, b.target(), &b.notation))
        });
        moves
    }

    fn waive_draw(&mut self) {
        let is_claim =
            |ending: &mut Ending| ending.winner.is_none() && self.moves.len() < MAX_PLIES;
        self.ending.take_if(|ending| {
            P::DRAWS_ARE_CLAIMED && is_claim(ending) && self.line.now().count_moves() > 0
        });
    }

    fn can_win(&self, side: Side) -> bool {
        self.line.now().can_win(side)
    }

    fn read_in(&self, typed: &str, language: &str) -> Result<MoveInfo, Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::GameOver);
        }
        let now = self.line.now();
        now.read_in(typed, language)
            .map(|legal| now.describe(legal))
    }

    fn play(&mut self, notation: &str) -> Result<(), NotLegal> {
        let now = self.line.now();
        let legal = (now.parse_move(notation))
            .filter(|&candidate| self.ending.is_none() && now.is_legal(candidate))
            .ok_or_else(|| NotLegal {
                notation: notation.to_owned(),
                ply: self.moves.len() + 1,
            })?;
        self.line.play(legal);
        self.moves.push(legal);
        self.ending = self.line.ending();
        Ok(())
    }

    fn diagram(&self) -> Diagram {
        self.line.now().diagram()
    }

    fn played(&self, ply: usize) -> Option<Played> {
        let (&legal, before) = (self.moves.get(ply)?, self.line.at(ply));
        Some(Played {
            side: before.turn(),
            info: before.describe(legal),
            removed: before.removed_by(legal),
        })
    }

    fn plies(&self) -> usize {
        self.moves.len()
    }

    fn set_up(&self, text: &str) -> Result<Box<dyn Game>, BadPosition> {
        self.line.now().parse(text).map(History::boxed)
    }

    fn perft(&self, depth: u32) -> u64 {
        perft(self.line.now(), depth)
    }

    fn start_text(&self) -> String {
        self.line.at(0).to_string()
    }

    fn likeness(&self, plies: usize) -> String {
        let position = self.line.at(plies);
        likeness(&position.diagram(), position.turn())
    }

    fn undo(&mut self) {
        self.moves.pop();
        self.line.undo();
        self.ending = self.line.ending();
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn tree(&self) -> Box<dyn Tree> {
        Walk::boxed(self.line.clone())
    }
}
