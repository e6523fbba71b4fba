//! A review's first page: the chart and the mistakes, on one sheet.

use super::mistake::Review;
use crate::command::Tap;
use crate::draw::{Chart, Drawing, Scene};
use crate::model::Mistake;
use crate::rules::{NotLegal, Side};
use crate::view::compose::addressing::occupant;
use crate::view::compose::game_buttons;
use crate::view::compose::heading::under_heading;
use crate::view::{Button, Message, Phrase, Picture, Style, Text};

impl Review<'_> {
    pub fn overview(&self) -> Result<Message, NotLegal> {
        let Self { words, game, .. } = *self;
        let mistakes = self.listed_mistakes();
        let count = mistakes.len();
        let own = self.side.is_some();
        let mut lines = vec![words.text(Phrase::Review { count, own })];
        let mut scenes = Vec::new();
        let mut options = Vec::new();
        for (number, mistake) in (1..).zip(&mistakes) {
            let shown = self.show_mistake(mistake)?;
            lines.push(words.text(Phrase::ReviewEntry {
                number,
                mistake: shown.text,
            }));
            let caption = words.label(Phrase::ReviewCaption {
                number,
                played: &shown.played,
                better: &shown.better,
            });
            scenes.push(Scene {
                caption: Some(caption),
                ..shown.picture.drawing
            });
            let open = Tap::Review(game.id, Some(number));
            options.push(Button::plain(number.to_string(), open).marked(number.to_string()));
        }
        let picture = Picture {
            drawing: Drawing::Sheet(Some(self.chart(&mistakes)), scenes),
            name: format!("{}-{}-review", game.kind.id(), game.id),
            alt: Text::lines(lines.clone()).bare(),
        };
        if count > 0 {
            lines.push(words.text(Phrase::ReviewArrows));
        }
        lines.push(words.text(Phrase::ReviewHow { count, id: game.id }));
        Ok(Message {
            text: under_heading(words, game, lines),
            picture: Some(picture),
            options,
            buttons: self.overview_buttons(),
            ..Message::default()
        })
    }

    fn overview_buttons(&self) -> Vec<Button> {
        let Self { words, game, .. } = *self;
        let mut buttons = vec![
            words.button(
                Phrase::ButtonStep,
                Tap::ReviewMove(game.id, 1),
                Style::Plain,
            ),
            words.button(Phrase::ButtonReplay, Tap::Replay(game.id), Style::Plain),
        ];
        buttons.extend(game_buttons::rematch(words, game));
        buttons
    }

    /// Who stood better, move by move.
    fn chart(&self, mistakes: &[&Mistake]) -> Chart {
        let Self { words, game, .. } = *self;
        let last_move = game.plies_of_play().div_ceil(2);
        let side_label = |side| {
            let side = game.kind.side_name(side);
            words.label(Phrase::SideName { side })
        };
        Chart {
            title: words.label(Phrase::ReviewTitle),
            subtitle: words.label(Phrase::ReviewPlayers {
                white: &occupant(words, game, Side::White),
                black: &occupant(words, game, Side::Black),
            }),
            values: self.analysis.chances.clone(),
            guides: vec![
                (0.0, side_label(Side::Black)),
                (0.5, words.label(Phrase::ReviewEven)),
                (1.0, side_label(Side::White)),
            ],
            ends: [1, last_move].map(|number| words.label(Phrase::MoveNumber { number })),
            numbered: mistakes.iter().map(|mistake| mistake.ply + 1).collect(),
        }
    }
}
