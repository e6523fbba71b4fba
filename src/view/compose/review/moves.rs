//! A review one move at a time.

use super::mistake::{Review, percent};
use crate::command::Tap;
use crate::draw::Scene;
use crate::model::{Exercise, Source};
use crate::rules::{NotLegal, Side};
use crate::view::compose::heading::under_heading;
use crate::view::compose::{played, scene};
use crate::view::{Button, Message, Phrase, Picture, Style, Text};

/// What a reply says in place of a button.
const BACK_MARK: &str = "b";
const NEXT_MARK: &str = "n";
const RETRY_MARK: &str = "r";
/// As a share of the point.
const SLIGHTEST_SWING: f64 = 0.15;

impl Review<'_> {
    /// The move with this number, counting both sides' from 1.
    pub fn move_page(&self, number: usize) -> Result<Message, NotLegal> {
        let Self { words, game, .. } = *self;
        let number = number.clamp(1, game.moves.len());
        let mut mistakes = self.analysis.mistakes.iter();
        let mistake = mistakes.find(|mistake| mistake.ply + 1 == number);
        let mut buttons = self.steps_from(number);
        let retry = mistake.is_some() || self.chances_before_swing(number).is_some();
        if retry {
            buttons.push(self.retry_button(number));
        }
        let (text, picture) = match mistake {
            Some(mistake) => {
                let shown = self.show_mistake(mistake)?;
                (
                    Text::lines([shown.text, words.text(Phrase::ReviewArrows)]),
                    shown.picture,
                )
            }
            None => self.plain_move(number)?,
        };
        buttons.push(words.button(Phrase::ButtonBack, Tap::Review(game.id, None), Style::Plain));
        let how = words.text(Phrase::ReviewStepHow {
            id: game.id,
            number,
            next: (number < game.moves.len()).then_some(number + 1),
            retry,
        });
        Ok(Message {
            text: under_heading(words, game, [text, how]),
            picture: Some(picture.into()),
            buttons,
            ..Message::default()
        })
    }

    /// The position after a move that was not looked at closely, or was no mistake.
    fn plain_move(&self, number: usize) -> Result<(Text, Picture<Scene>), NotLegal> {
        let Self { words, game, .. } = *self;
        let board = game
            .kind
            .replay(game.start.as_deref(), &game.moves[..number])?;
        let viewer = self.side.unwrap_or(Side::White);
        let move_number = self.move_number(number - 1);
        let mut sentences = vec![
            words.text(Phrase::ReviewMove { move_number }),
            played::last_moves(words, game, &*board, 1),
        ];
        if let Some(whites) = self.chances_after(number) {
            let for_viewer = |whites: f64| percent(viewer.pick(whites, 1.0 - whites));
            sentences.push(words.text(Phrase::ReviewChances {
                side: board.side_name(viewer),
                before: self.chances_before_swing(number).map(for_viewer),
                chances: for_viewer(whites),
            }));
        }
        Ok((
            Text::sentences(sentences),
            scene::of_game(words, game, &*board, viewer),
        ))
    }

    /// White's, unless they are withheld.
    fn chances_after(&self, plies: usize) -> Option<f64> {
        let chances = self.analysis.chances.get(plies).copied();
        chances.filter(|_| !self.withheld.contains(&plies))
    }

    /// White's chances before a move, if it changed them much.
    fn chances_before_swing(&self, number: usize) -> Option<f64> {
        let before = self.chances_after(number - 1)?;
        let swing = (before - self.chances_after(number)?).abs();
        (swing >= SLIGHTEST_SWING).then_some(before)
    }

    fn steps_from(&self, number: usize) -> Vec<Button> {
        let step = |label, number: usize, mark| {
            let tap = Tap::ReviewMove(self.game.id, number as u32);
            self.words.button(label, tap, Style::Plain).marked(mark)
        };
        let mut buttons = Vec::new();
        if number > 1 {
            buttons.push(step(Phrase::ButtonPrevious, number - 1, BACK_MARK));
        }
        if number < self.game.moves.len() {
            buttons.push(step(Phrase::ButtonNext, number + 1, NEXT_MARK));
        }
        buttons
    }

    fn retry_button(&self, number: usize) -> Button {
        let source = Source::Retry {
            game: self.game.id,
            number: number as u32,
        };
        let retry = Tap::Study(Exercise::new(self.game.kind, source), None);
        self.words
            .button(Phrase::ButtonRetry, retry, Style::Main)
            .marked(RETRY_MARK)
    }
}
