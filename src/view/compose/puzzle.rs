//! A puzzle at each of its stages, and the news of who has solved the daily one.

use super::exercise::{self, Remark};
use super::{consequence, rating};
use crate::coach;
use crate::command::Tap;
use crate::draw::Scene;
use crate::model::{Exercise, Person, PuzzleTry, Refusal, Source, Stage};
use crate::rules::{Game, Kind, MoveInfo, NotLegal};
use crate::view::{Button, Message, Phrase, Picture, Style, Text, Words};

pub fn show(words: Words, attempt: &PuzzleTry) -> Result<Message, NotLegal> {
    let page = PuzzlePage {
        words,
        attempt,
        board: attempt.board()?,
    };
    let mut message = match &attempt.stage {
        Stage::Asking(_) | Stage::Holding(_) => page.asking(),
        Stage::Daily => page.daily(),
        Stage::Missed(notation) => page.missed(notation)?,
        Stage::Solved(notation) => page.solved(notation)?,
        Stage::Revealed => page.revealed()?,
    };
    message.text = Text::lines([page.heading(), message.text, page.credit()]);
    Ok(message)
}

/// A mined puzzle that was queued without its content, as earlier releases did.
pub fn show_mined(
    words: Words,
    kind: Kind,
    number: u32,
    stage: &Stage,
) -> Result<Message, NotLegal> {
    match coach::puzzle(kind, number) {
        Some(puzzle) => show(
            words,
            &PuzzleTry::new(Exercise::mined(kind, number), puzzle, stage.clone()),
        ),
        None => Ok(words.text(Refusal::NoExercise).into()),
    }
}

/// `latest` ends with whoever has just solved it.
pub fn daily_solvers(words: Words, kind: Kind, latest: &[Person], count: usize) -> Message {
    let names = latest.iter().map(|solver| Text::quoted(&solver.name));
    let solvers = Text::join(names, ", ");
    let earlier = count - latest.len();
    words
        .text(Phrase::DailySolved {
            title: kind,
            solvers,
            earlier,
        })
        .into()
}

struct PuzzlePage<'a> {
    words: Words,
    attempt: &'a PuzzleTry,
    /// With the solver to move.
    board: Box<dyn Game>,
}

impl PuzzlePage<'_> {
    fn heading(&self) -> Text {
        let title = self.attempt.exercise.kind;
        let name = match self.attempt.exercise.source {
            Source::Retry { game, .. } => {
                return self.words.text(Phrase::RetryHeading { title, id: game });
            }
            Source::Lichess { id } => id.to_string(),
            Source::Mined { number } | Source::Lesson { number } => number.to_string(),
        };
        self.words.text(Phrase::Puzzle {
            daily: self.attempt.stage == Stage::Daily,
            title,
            number: Text::plain(name),
            rating: self.attempt.puzzle.rating,
        })
    }

    fn credit(&self) -> Text {
        let Source::Lichess { id } = self.attempt.exercise.source else {
            return Text::default();
        };
        // Its page gives the solution away.
        let id = self
            .attempt
            .stage
            .is_done()
            .then(|| Text::plain(id.to_string()));
        self.words.text(Phrase::PuzzleCredit { id })
    }

    /// At the start it is the task. Later it is how the solver's last move was answered.
    fn question(&self) -> Text {
        let (played, _) = self.attempt.played_and_rest();
        let moves_to_win = self.attempt.puzzle.moves_to_win;
        let side = self.board.side_name(self.board.turn());
        if played.is_empty() {
            return self.words.text(match moves_to_win {
                Some(moves) => Phrase::PuzzleTask { side, moves },
                None => Phrase::PuzzleBestMove { side },
            });
        }
        let plies_ago = |plies: usize| {
            self.board
                .played(self.board.plies() - plies)
                .map(|played| played.info)
        };
        let [own, reply] = [2, 1].map(plies_ago);
        let left = moves_to_win.map(|moves| moves as usize - played.len() / 2);
        self.words.text(Phrase::PuzzleGoesOn {
            own: own.as_ref().map(MoveInfo::shown),
            reply: reply.as_ref().map(MoveInfo::shown),
            left,
        })
    }

    fn asking(&self) -> Message {
        let PuzzleTry {
            exercise, stage, ..
        } = self.attempt;
        exercise::asking(
            self.words,
            *exercise,
            &*self.board,
            stage,
            self.question(),
            None,
        )
    }

    /// The question for a whole channel, which each reader opens for themselves.
    fn daily(&self) -> Message {
        let exercise = self.attempt.exercise;
        let mut lines = vec![self.question()];
        if let Source::Mined { number } = exercise.source {
            let kind = exercise.kind.id();
            lines.push(self.words.text(Phrase::PuzzleDailyHow { kind, number }));
        }
        let solve = Tap::Study(exercise, None);
        let button = self.words.button(Phrase::ButtonSolve, solve, Style::Main);
        self.message(lines, self.picture(&*self.board), vec![button])
    }

    /// The question again, with the wrong move and the answer to it as arrows.
    fn missed(&self, notation: &str) -> Result<Message, NotLegal> {
        let Self { words, attempt, .. } = *self;
        let solver = self.board.turn();
        let (refuted, shown) = self.after(&[notation])?;
        let mut warnings =
            Vec::from_iter(self.board.legal_move(notation).map(|wrong| (solver, wrong)));
        let mut verdict = vec![words.text(Phrase::PuzzleMissed {
            notation: &shown[0],
        })];
        if let Some(refutation) = &attempt.refutation {
            verdict.push(consequence::explain(
                words,
                attempt.exercise.kind,
                &*refuted,
                refutation,
            )?);
            let reply = refutation
                .reply
                .as_ref()
                .and_then(|reply| refuted.legal_move(reply));
            warnings.extend(reply.map(|reply| (!solver, reply)));
        }
        let remark = Remark {
            text: Text::lines([self.standing(), words.text(Phrase::PuzzleTryAgain)]),
            warnings,
        };
        let verdict = Text::sentences(verdict);
        let mut message = exercise::asking(
            words,
            attempt.exercise,
            &*self.board,
            &attempt.stage,
            verdict,
            Some(remark),
        );
        let (_, onward) = self.onward(Style::Plain);
        message.buttons.push(onward);
        Ok(message)
    }

    /// The last position, with any moves that were forced on the way there.
    fn solved(&self, notation: &str) -> Result<Message, NotLegal> {
        let puzzle = &self.attempt.puzzle;
        let (played, _) = self.attempt.played_and_rest();
        let (board, shown) = match puzzle.line_with(played, notation) {
            Some(line) => self.after(&puzzle.lines[line][played.len()..])?,
            None => self.after(&[notation])?,
        };
        Ok(self.closing(&*board, &shown, true))
    }

    /// The position after the right move, and the rest in words.
    fn revealed(&self) -> Result<Message, NotLegal> {
        let (_, rest) = self.attempt.played_and_rest();
        let (_, shown) = self.after(rest)?;
        let (board, _) = self.after(rest.get(..1).unwrap_or_default())?;
        Ok(self.closing(&*board, &shown, false))
    }

    fn closing(&self, board: &dyn Game, shown: &[String], solved: bool) -> Message {
        let words = self.words;
        let Some((notation, line)) = shown.split_first() else {
            return words.text(Refusal::Trouble).into();
        };
        let mut lines = vec![words.text(Phrase::ExerciseDone { notation, solved })];
        if !line.is_empty() {
            lines.push(words.text(Phrase::PuzzleSequel { line }));
        }
        let themes = &self.attempt.puzzle.themes;
        if !themes.is_empty() {
            lines.push(words.text(Phrase::PuzzleThemes { themes }));
        }
        let (how, button) = self.onward(Style::Main);
        lines.extend([self.standing(), how]);
        self.message(lines, self.picture(board), vec![button])
    }

    /// The way to another puzzle or back to the review, in words and as a button.
    fn onward(&self, style: Style) -> (Text, Button) {
        let words = self.words;
        let exercise = self.attempt.exercise;
        let (how, label, tap) = match exercise.source {
            Source::Retry { game, .. } => (
                Phrase::ReviewAgain { id: game },
                Phrase::ButtonReview,
                Tap::Review(game, None),
            ),
            _ => (
                Phrase::PuzzleNext,
                Phrase::ButtonAnother,
                Tap::Puzzle(exercise.kind),
            ),
        };
        (words.text(how), words.button(label, tap, style))
    }

    /// What this try has done to the player's rating and streak, if anything.
    fn standing(&self) -> Text {
        let Some((before, standing)) = &self.attempt.counted else {
            return Text::default();
        };
        let gain = standing.rating.value.round() - before.round();
        self.words.text(Phrase::PuzzleStanding {
            rating: Text::plain(rating::of_puzzles(standing)),
            change: Text::plain(rating::signed(gain)),
            streak: standing.streak,
            best: standing.best_streak,
        })
    }

    /// The position after some more moves, and those moves as people read them.
    fn after(&self, moves: &[impl AsRef<str>]) -> Result<(Box<dyn Game>, Vec<String>), NotLegal> {
        let mut board = self.board.copy();
        let mut shown = Vec::new();
        for notation in moves {
            board.waive_ending();
            shown.push(exercise::shown(&*board, notation.as_ref()));
            board.play(notation.as_ref())?;
        }
        Ok((board, shown))
    }

    fn picture(&self, board: &dyn Game) -> Picture<Scene> {
        exercise::picture(self.words, self.attempt.exercise, board, self.board.turn())
    }

    fn message(&self, lines: Vec<Text>, picture: Picture<Scene>, buttons: Vec<Button>) -> Message {
        Message {
            text: Text::lines(lines),
            picture: Some(picture.into()),
            buttons,
            ..Message::default()
        }
    }
}
