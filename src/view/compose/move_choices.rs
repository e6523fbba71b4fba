//! The legal moves as choices: marks on a picture, buttons, and numbers to reply with. Games and
//! exercises share these.

use crate::command::Tap;
use crate::draw::{Choices, Scene};
use crate::rules::board::MoveOrigin;
use crate::rules::{Action, Diagram, DropGroup, Game, MoveInfo, Square};
use crate::view::{Button, Phrase, Picture, Text, Words};

/// So many moves are taken in at a glance, and their numbers have one digit.
const FEW_MOVES: usize = 9;
/// As many as fit on a board's message, above its own buttons.
const MOST_FIRST_STEPS: usize = 20;

/// One choice on the way to a move.
pub enum Step {
    Piece(Square),
    Drops(DropGroup),
    Move(MoveInfo),
}

/// What one screen offers to choose from.
pub struct MoveChoices {
    diagram: Diagram,
    /// The piece that has been chosen, so that a move is known by where it ends.
    chosen: Option<MoveOrigin>,
    /// Every piece that could be chosen.
    movers: Vec<Square>,
    /// The moves that the steps lead to.
    pub moves: Vec<MoveInfo>,
    pub steps: Vec<Step>,
}

impl MoveChoices {
    /// How a move begins: with the move itself where there are few, and otherwise with its piece.
    pub fn first(board: &dyn Game) -> MoveChoices {
        let mut choices = MoveChoices::among(board, |_| true);
        let moves = &choices.moves;
        let has_one_mover =
            choices.movers.len() == 1 && moves.iter().all(|info| info.from().is_some());
        if moves.len() > FEW_MOVES && !has_one_mover {
            choices.steps = choices.steps_by_piece();
        }
        if choices.steps.len() > MOST_FIRST_STEPS && choices.diagram.hands.is_none() {
            choices.gather_drops_by_file();
        }
        choices
    }

    /// Every piece that can move, however few the moves are.
    pub fn by_piece(board: &dyn Game) -> MoveChoices {
        let mut choices = MoveChoices::among(board, |_| true);
        choices.steps = choices.steps_by_piece();
        choices
    }

    /// The moves of the piece on a square, or else the drops on it.
    pub fn of_square(board: &dyn Game, square: Square) -> MoveChoices {
        MoveChoices {
            chosen: Some(MoveOrigin::Square(square)),
            ..MoveChoices::among(board, |info| info.from().or(info.target()) == Some(square))
        }
    }

    pub fn of_drops(board: &dyn Game, group: DropGroup) -> MoveChoices {
        let chosen = match group {
            DropGroup::OnFile(_) => None,
            DropGroup::OfPiece(letter) => Some(MoveOrigin::Hand(letter)),
        };
        MoveChoices {
            chosen,
            ..MoveChoices::among(board, |info| group.holds(info))
        }
    }

    /// The moves that fit, each as a step.
    pub fn among(board: &dyn Game, fits: impl Fn(&MoveInfo) -> bool) -> MoveChoices {
        let mut moves = board.moves();
        let movers = movers(&moves);
        moves.retain(fits);
        MoveChoices {
            diagram: board.diagram(),
            chosen: None,
            movers,
            steps: moves.iter().cloned().map(Step::Move).collect(),
            moves,
        }
    }

    /// A step for each piece on the board or in the hand, and for each move that needs none.
    fn steps_by_piece(&self) -> Vec<Step> {
        let held = self.held_letters();
        let is_loose = |info: &&MoveInfo| match info.origin {
            Some(MoveOrigin::Square(_)) => false,
            Some(MoveOrigin::Hand(letter)) => !held.contains(&letter),
            None => true,
        };
        let mut steps = Vec::from_iter(self.movers.iter().copied().map(Step::Piece));
        steps.extend(
            held.iter()
                .copied()
                .map(DropGroup::OfPiece)
                .map(Step::Drops),
        );
        steps.extend(self.moves.iter().filter(is_loose).cloned().map(Step::Move));
        steps
    }

    /// The pieces that can be dropped, in a game that shows its hands.
    fn held_letters(&self) -> Vec<char> {
        let mut letters = Vec::new();
        for info in &self.moves {
            if let (Some(MoveOrigin::Hand(letter)), Some(_)) = (info.origin, &self.diagram.hands) {
                letters.push(letter);
            }
        }
        letters.dedup();
        letters
    }

    fn gather_drops_by_file(&mut self) {
        let mut files: Vec<u8> = self.moves.iter().filter_map(file_of_drop).collect();
        files.sort_unstable();
        files.dedup();
        let is_drop =
            |step: &Step| matches!(step, Step::Move(info) if file_of_drop(info).is_some());
        self.steps.retain(|step| !is_drop(step));
        self.steps
            .extend(files.into_iter().map(DropGroup::OnFile).map(Step::Drops));
    }

    /// Whether the next step makes a move, whichever is chosen.
    pub fn are_moves(&self) -> bool {
        self.steps.iter().all(|step| matches!(step, Step::Move(_)))
    }

    /// Each move with what a reply says to choose it, where replies choose.
    pub fn numbered(&self, words: Words) -> Vec<(String, MoveInfo)> {
        if !words.platform.numbers_choices() || !self.are_moves() || self.is_wide_drop() {
            return Vec::new();
        }
        let moves = self.moves.iter().cloned().enumerate();
        moves
            .map(|(index, info)| (self.mark_at(index), info))
            .collect()
    }

    /// Whether a piece in hand has been chosen that has too many squares to number.
    fn is_wide_drop(&self) -> bool {
        matches!(self.chosen, Some(MoveOrigin::Hand(_))) && self.moves.len() > FEW_MOVES
    }

    /// Where squares go by numbers, moves go by letters.
    fn mark_at(&self, index: usize) -> String {
        const LETTERS: usize = 26;
        if !self.diagram.is_numbered {
            return (index + 1).to_string();
        }
        let letter = char::from(b'A' + (index % LETTERS) as u8);
        letter.to_string().repeat(index / LETTERS + 1)
    }

    /// Marks the pieces that can move and, unless one has yet to be chosen, where the moves end.
    pub fn mark(&self, words: Words, picture: &mut Picture<Scene>) {
        let numbered = self.numbered(words);
        let needs_piece = self.steps.iter().any(|step| matches!(step, Step::Piece(_)));
        let mut targets = Vec::new();
        if numbered.is_empty() && !needs_piece {
            targets.extend(self.moves.iter().filter_map(MoveInfo::target));
            targets.dedup();
        }
        picture.name = match self.chosen {
            Some(MoveOrigin::Square(square)) => format!("{}-{square}", picture.name),
            Some(MoveOrigin::Hand(letter)) => format!("{}-{letter}", picture.name),
            None => format!("{}-moves", picture.name),
        };
        // The last move's marks would be taken for choices.
        picture.drawing.last = None;
        picture.drawing.choices = Choices {
            pieces: movers(&self.moves),
            held: self.held_letters(),
            targets,
            advice: None,
            warnings: Vec::new(),
            numbered,
            votes: Vec::new(),
        };
    }

    /// The numbered moves in words, for those who cannot see the picture.
    pub fn legend(&self, words: Words) -> Text {
        let numbered = self.numbered(words);
        if numbered.is_empty() {
            return self.how_to_drop(words);
        }
        let entries = numbered.iter().map(|(mark, info)| {
            words.text(Phrase::NumberedChoice {
                mark,
                choice: move_text(words, info),
            })
        });
        let separator = if numbered.len() > FEW_MOVES {
            ", "
        } else {
            "\n"
        };
        let letters = self.diagram.is_numbered;
        let how = words.text(Phrase::ReplyWithMark { letters });
        Text::lines([how, Text::join(entries, separator)])
    }

    /// What to reply, where replies choose and a piece can come from the hand.
    fn how_to_drop(&self, words: Words) -> Text {
        let letters = &self.held_letters();
        let first_drop = self.moves.iter().find(|info| info.action == Action::Drop);
        match first_drop {
            _ if letters.is_empty() || !words.platform.numbers_choices() => Text::default(),
            Some(drop) if self.is_wide_drop() => words.text(Phrase::ReplyWithSquare {
                square: drop.target(),
            }),
            _ => words.text(Phrase::ReplyWithHeld { letters }),
        }
    }

    pub fn buttons(&self, words: Words, tap: impl Fn(&Step) -> Tap) -> Vec<Button> {
        let numbered = self.numbered(words);
        let mut buttons = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let mut button = Button::plain(self.label(words, step), tap(step));
            button
                .marks
                .extend(numbered.get(index).map(|(mark, _)| mark.clone()));
            if words.platform.numbers_choices() {
                button.marks.extend(self.name_of(step));
            }
            buttons.push(button);
        }
        buttons
    }

    /// What a reply may say for a step besides its number.
    fn name_of(&self, step: &Step) -> Option<String> {
        match step {
            Step::Drops(DropGroup::OfPiece(letter)) => Some(letter.to_string()),
            Step::Move(info) => {
                // A square with a piece that can move chooses that piece instead.
                let square = self
                    .destination(info)
                    .filter(|square| !self.movers.contains(square))?;
                Some(self.diagram.name(square))
            }
            Step::Piece(_) | Step::Drops(DropGroup::OnFile(_)) => None,
        }
    }

    fn label(&self, words: Words, step: &Step) -> String {
        match step {
            Step::Piece(square) => piece_label(&self.diagram, *square),
            Step::Drops(DropGroup::OfPiece(letter)) => {
                let mut held = self
                    .diagram
                    .hands
                    .iter()
                    .flat_map(|hands| hands.0.iter().flatten());
                let symbol = held
                    .find(|held| held.letter == *letter)
                    .map_or("", |held| &held.piece.symbol);
                words.label(Phrase::ButtonDrop { symbol })
            }
            Step::Drops(DropGroup::OnFile(file)) => {
                let file = &Square::new(*file, 0).file_letter().to_string();
                words.label(Phrase::ButtonFile { file })
            }
            Step::Move(info) => match self.destination(info) {
                Some(square) => [self.diagram.name(square), action_suffix(words, info)].concat(),
                None => move_label(words, info),
            },
        }
    }

    /// Where a move of the chosen piece ends, if that alone tells it from the others.
    fn destination(&self, info: &MoveInfo) -> Option<Square> {
        self.chosen?;
        let is_known_by_end = |info: &&MoveInfo| {
            !matches!(info.action, Action::Deploy | Action::Exit | Action::Remove)
        };
        let ending_there = self
            .moves
            .iter()
            .filter(|other| other.target() == info.target());
        match ending_there.filter(is_known_by_end).collect::<Vec<_>>()[..] {
            [only] if only == info => info.target(),
            _ => None,
        }
    }
}

fn file_of_drop(info: &MoveInfo) -> Option<u8> {
    match info.action {
        Action::Drop => Some(info.target()?.file),
        _ => None,
    }
}

/// The squares of the pieces that make these moves, which come sorted by piece.
fn movers(moves: &[MoveInfo]) -> Vec<Square> {
    let mut squares: Vec<Square> = moves.iter().filter_map(|info| info.from()).collect();
    squares.dedup();
    squares
}

/// Such as `c3-d4 · capture`.
pub fn move_label(words: Words, info: &MoveInfo) -> String {
    move_text(words, info).bare()
}

/// A move, with what it does.
pub fn move_text(words: Words, info: &MoveInfo) -> Text {
    let action = Text::plain(action_suffix(words, info));
    Text::join([Text::code(info.shown()), action], "")
}

/// What follows a move in its label: nothing for the plainest moves, and otherwise such as
/// ` · capture`.
fn action_suffix(words: Words, info: &MoveInfo) -> String {
    match info.action {
        Action::Drop | Action::Step | Action::Pass => String::new(),
        action => format!(" · {}", words.label(action)),
    }
}

/// Such as `g1 ♘`.
fn piece_label(diagram: &Diagram, square: Square) -> String {
    let name = diagram.name(square);
    match diagram.piece_at(square) {
        Some(piece) if !piece.symbol.is_empty() => format!("{name} {}", piece.symbol),
        _ => name,
    }
}
