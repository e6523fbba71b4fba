//! A game in progress: a position and how it came about.

use super::board::{Action, Diagram, MoveExample, MoveInfo, Played, Side, canonical_key};
use super::ending::{Ending, Reason};
use super::evaluation::Evaluation;
use super::history::{History, HistoryRules};
use super::illegal::Illegal;
use super::notation::annotation::{after_move_number, without_glyphs};
use super::notation::{BadPosition, Reading};
use super::position::perft;
use super::tree::{Tree, TreeOf};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{notation} is not a legal move at ply {ply}")]
pub struct NotLegal {
    pub notation: String,
    pub ply: usize,
}

/// Any game of the catalogue, with moves as notation.
pub trait Game: Send + Sync {
    fn turn(&self) -> Side;

    /// What this game calls a side, as the key of a text: `white`, or `sente`.
    fn side_name(&self, side: Side) -> &'static str;

    fn position_text(&self) -> String;

    /// The position text before the first ply.
    fn start_text(&self) -> String;

    fn diagram(&self) -> Diagram;

    fn ending(&self) -> Option<Ending>;

    /// Whether any play at all could still win for this side.
    fn can_win(&self, side: Side) -> bool;

    /// The legal moves, by origin and then by target; none once the game has ended.
    fn moves(&self) -> Vec<MoveInfo>;

    /// The legal move that has this exact notation.
    fn legal_move(&self, notation: &str) -> Option<MoveInfo> {
        self.moves()
            .into_iter()
            .find(|info| info.notation == notation)
    }

    /// The notation of a pass, if the side to move can do nothing else. A pass beside other moves
    /// is a choice.
    fn forced_pass(&self) -> Option<String>;

    /// Finds the legal move that a person means in English notation, or the rule that it breaks.
    fn read(&self, typed: &str) -> Result<MoveInfo, Illegal> {
        self.read_in(typed, "en")
    }

    /// Finds the legal move that a person means, or the rule that it breaks. English notation and
    /// that of their language, which is a code such as `pl`, come before any other.
    fn read_in(&self, typed: &str, language: &str) -> Result<MoveInfo, Illegal>;

    /// Reads a move of a record, all of which is in one language.
    fn read_recorded(&self, written: &str, language: &str) -> Result<MoveInfo, Illegal>;

    /// The languages in which a record with these words may be written, the likeliest first.
    fn languages_of(&self, words: &[&str]) -> Vec<&'static str>;

    /// Plays a move given in exact notation.
    fn play(&mut self, notation: &str) -> Result<(), NotLegal>;

    /// Takes the last move back, if there is one.
    fn undo(&mut self);

    /// Lets a game that was played elsewhere go on past an ending that nobody claimed there.
    fn waive_ending(&mut self);

    fn plies(&self) -> usize;

    /// How many plies at the start are for arranging the pieces, and are no moves of play.
    fn set_up_plies(&self) -> usize;

    /// The move with this index, counted from 0.
    fn played(&self, ply: usize) -> Option<Played>;

    /// Whether a ply is only the pass that hands the turn on after a set-up, and so no news.
    fn is_formality(&self, ply: usize) -> bool {
        ply < self.set_up_plies() && self.played(ply).is_some_and(|played| !played.was_chosen)
    }

    /// The moves of play, as the game's usual files have them.
    fn recorded_moves(&self) -> Vec<String>;

    /// The ending that a pass would bring now.
    fn warning(&self) -> Option<Reason>;

    /// How each piece moves, in the games that show that.
    fn examples(&self) -> Vec<MoveExample>;

    /// A game from this one's start, before the players have arranged their pieces.
    fn before_set_up(&self) -> Box<dyn Game>;

    /// What the position after this many plies has in common with itself turned, mirrored or with
    /// the colours swapped.
    fn canonical_key(&self, plies: usize) -> String;

    /// Counts the move sequences of this length, without regard to history.
    fn perft(&self, depth: u32) -> u64;

    /// A new game of the same kind that starts from position text.
    fn set_up(&self, text: &str) -> Result<Box<dyn Game>, BadPosition>;

    fn copy(&self) -> Box<dyn Game>;

    /// The game as it stands, for a search to walk.
    fn tree(&self) -> Box<dyn Tree>;

    /// The name of each feature of the evaluation, in the order of their numbers.
    fn feature_names(&self) -> Vec<String>;
}

/// A game that starts from this position.
pub fn start_from<P: HistoryRules + Reading + Evaluation>(start: P) -> Box<dyn Game> {
    let history = History::new(start);
    Box::new(GameOf {
        ending: history.ending(),
        history,
    })
}

/// The [`Game`] whose positions are `P`.
#[derive(Clone)]
struct GameOf<P: HistoryRules> {
    history: History<P>,
    /// The history's ending, unless that was waived.
    ending: Option<Ending>,
}

impl<P: HistoryRules> GameOf<P> {
    fn position(&self) -> &P {
        self.history.position()
    }

    fn position_after(&self, plies: usize) -> &P {
        &self.history.frames()[plies].position
    }
}

impl<P: HistoryRules + Reading> GameOf<P> {
    /// Reads a move with `read`, past its number and its glyphs.
    fn read_annotated(
        &self,
        text: &str,
        read: impl Fn(&P, &str) -> Result<P::Move, Illegal>,
    ) -> Result<MoveInfo, Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::GameOver);
        }
        let position = self.position();
        let bare = without_glyphs(text, P::CLOSING_SIGNS);
        // The whole text comes first, since a square's number looks like a move's.
        let reading = read(position, bare).or_else(|why| match after_move_number(bare) {
            Some(rest) => read(position, rest),
            None => Err(why),
        });
        match reading {
            Ok(legal) => Ok(position.describe(legal)),
            // All that was typed is shown back.
            Err(Illegal::Unreadable { .. }) => Err(position.unreadable(text)),
            Err(why) => Err(why),
        }
    }
}

impl<P: HistoryRules + Reading + Evaluation> Game for GameOf<P> {
    fn turn(&self) -> Side {
        self.position().turn()
    }

    fn side_name(&self, side: Side) -> &'static str {
        P::SIDE_NAMES[side]
    }

    fn position_text(&self) -> String {
        self.position().to_string()
    }

    fn start_text(&self) -> String {
        self.position_after(0).to_string()
    }

    fn diagram(&self) -> Diagram {
        self.position().diagram()
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn can_win(&self, side: Side) -> bool {
        self.position().can_win(side)
    }

    fn moves(&self) -> Vec<MoveInfo> {
        let position = self.position();
        let mut moves = Vec::new();
        if self.ending.is_none() {
            position.each_move(|legal| moves.push(position.describe(legal)));
        }
        moves.sort_by(|one, other| {
            let by_squares = (one.origin, one.target()).cmp(&(other.origin, other.target()));
            by_squares.then_with(|| one.notation.cmp(&other.notation))
        });
        moves
    }

    fn forced_pass(&self) -> Option<String> {
        if self.position().count_moves() != 1 {
            return None;
        }
        let only = self.moves().pop()?;
        (only.action == Action::Pass).then_some(only.notation)
    }

    fn read_in(&self, typed: &str, language: &str) -> Result<MoveInfo, Illegal> {
        self.read_annotated(typed, |position, text| {
            position.read_in_any_language(text, language)
        })
    }

    fn read_recorded(&self, written: &str, language: &str) -> Result<MoveInfo, Illegal> {
        self.read_annotated(written, |position, text| position.read(text, language))
    }

    fn languages_of(&self, words: &[&str]) -> Vec<&'static str> {
        P::languages_of(words)
    }

    fn play(&mut self, notation: &str) -> Result<(), NotLegal> {
        let position = self.position();
        match position.parse_move(notation) {
            Some(candidate) if self.ending.is_none() && position.is_legal(candidate) => {
                self.history.play(candidate);
                self.ending = self.history.ending();
                Ok(())
            }
            _ => Err(NotLegal {
                notation: notation.to_owned(),
                ply: self.plies() + 1,
            }),
        }
    }

    fn undo(&mut self) {
        self.history.undo();
        self.ending = self.history.ending();
    }

    fn waive_ending(&mut self) {
        if !P::ENDINGS_ARE_CLAIMED || !self.ending.is_some_and(Ending::is_declared) {
            return;
        }
        if !self.history.is_too_long() && self.position().count_moves() > 0 {
            self.ending = None;
        }
    }

    fn plies(&self) -> usize {
        self.history.plies()
    }

    fn played(&self, ply: usize) -> Option<Played> {
        let [before, after, ..] = self.history.frames().get(ply..)? else {
            return None;
        };
        let legal = after.last_move?;
        let position = &before.position;
        let info = position.describe(legal);
        let is_forced_pass = info.action == Action::Pass && position.count_moves() == 1;
        Some(Played {
            side: position.turn(),
            info,
            removed: position.removed_by(legal),
            was_chosen: !is_forced_pass,
        })
    }

    fn set_up_plies(&self) -> usize {
        self.position_after(0).set_up_plies()
    }

    fn recorded_moves(&self) -> Vec<String> {
        let pairs = self.history.frames().windows(2).skip(self.set_up_plies());
        pairs
            .filter_map(|pair| Some(pair[0].position.record(pair[1].last_move?)))
            .collect()
    }

    fn warning(&self) -> Option<Reason> {
        self.position().warning()
    }

    fn examples(&self) -> Vec<MoveExample> {
        P::examples()
    }

    fn before_set_up(&self) -> Box<dyn Game> {
        start_from(self.position_after(0).before_set_up())
    }

    fn canonical_key(&self, plies: usize) -> String {
        let position = self.position_after(plies);
        canonical_key(&position.diagram(), position.turn())
    }

    fn perft(&self, depth: u32) -> u64 {
        perft(self.position(), depth)
    }

    fn set_up(&self, text: &str) -> Result<Box<dyn Game>, BadPosition> {
        self.position().parse(text).map(start_from)
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn tree(&self) -> Box<dyn Tree> {
        Box::new(TreeOf::new(self.history.clone()))
    }

    fn feature_names(&self) -> Vec<String> {
        P::feature_names()
    }
}
