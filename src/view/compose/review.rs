//! Where a finished game turned.

use super::addressing::occupant;
use super::heading::under_heading;
use super::{advice, game_buttons};
use crate::command::Tap;
use crate::draw::{Chart, Drawing, Scene};
use crate::model::{Analysis, GameRecord, TurningPoint};
use crate::rules::{MoveInfo, NotLegal, Side};
use crate::view::{Button, Message, Phrase, Picture, Style, Text, Words};

/// A turning point in words, and pictured with the better move.
struct Mistake {
    /// From 1.
    number: usize,
    text: Text,
    picture: Picture<Scene>,
    caption: String,
}

/// The whole review, or the turning point with this number alone and large.
pub fn show(
    words: Words,
    game: &GameRecord,
    analysis: &Analysis,
    point: Option<u32>,
) -> Result<Message, NotLegal> {
    let mut mistakes = Vec::new();
    let mut buttons = Vec::new();
    for number in 1..=analysis.turning_points.len() {
        mistakes.push(mistake(words, game, analysis, number)?);
        let enlarge = Tap::Review(game.id, Some(number as u32));
        buttons.push(Button::plain(number.to_string(), enlarge));
    }

    let is_chosen = |mistake: &Mistake| point == Some(mistake.number as u32);
    let Some(index) = mistakes.iter().position(is_chosen) else {
        buttons.push(words.button(Phrase::ButtonReplay, Tap::Replay(game.id), Style::Plain));
        buttons.extend(game_buttons::rematch(words, game));
        return Ok(Message {
            buttons,
            ..overview(words, game, analysis, mistakes)
        });
    };
    let chosen = mistakes.swap_remove(index);
    let back = Tap::Review(game.id, None);
    buttons.push(words.button(Phrase::ButtonBack, back, Style::Plain));
    Ok(Message {
        text: under_heading(words, game, [chosen.text]),
        picture: Some(chosen.picture.into()),
        buttons,
        ..Message::default()
    })
}

fn mistake(
    words: Words,
    game: &GameRecord,
    analysis: &Analysis,
    number: usize,
) -> Result<Mistake, NotLegal> {
    let TurningPoint {
        ply,
        side,
        ref better,
    } = analysis.turning_points[number - 1];
    let moves = &game.moves[..=ply];
    let mut board = game.kind.replay(game.start.as_deref(), moves)?;
    let played = board.played(ply);
    board.undo();
    board.waive_ending();
    let better = board.legal_move(better);
    let notation = better.as_ref().map(MoveInfo::shown);

    let text = words.text(Phrase::TurningPoint {
        number,
        move_number: ply.saturating_sub(board.set_up_plies()) / 2 + 1,
        player: &occupant(words, game, side),
        played: played.as_ref().map(|played| played.info.shown()),
        before: percent_for(side, analysis.chances[ply]),
        after: percent_for(side, analysis.chances[ply + 1]),
        better: notation,
    });
    Ok(Mistake {
        number,
        text,
        picture: advice::picture(words, game, &*board, better.as_ref()),
        caption: words.label(Phrase::ReviewCaption { number, notation }),
    })
}

/// A side's chances as a whole percentage, from White's share of the point.
fn percent_for(side: Side, whites_share: f64) -> f64 {
    let share = side.pick(whites_share, 1.0 - whites_share);
    (100.0 * share).round()
}

/// The chart and every turning point, on one sheet.
fn overview(
    words: Words,
    game: &GameRecord,
    analysis: &Analysis,
    mistakes: Vec<Mistake>,
) -> Message {
    let mut lines = vec![words.text(Phrase::Review {
        count: mistakes.len(),
        id: game.id,
    })];
    let mut scenes = Vec::new();
    for mistake in mistakes {
        lines.push(mistake.text);
        scenes.push(Scene {
            caption: Some(mistake.caption),
            ..mistake.picture.drawing
        });
    }
    let summary = Text::lines(lines);
    let picture = Picture {
        drawing: Drawing::Sheet(Some(chart(words, game, analysis)), scenes),
        name: format!("{}-{}-review", game.kind.id(), game.id),
        alt: summary.bare(),
    };
    Message {
        text: under_heading(words, game, [summary]),
        picture: Some(picture),
        ..Message::default()
    }
}

/// Who stood better, move by move.
fn chart(words: Words, game: &GameRecord, analysis: &Analysis) -> Chart {
    let last_move = game.plies_of_play().div_ceil(2);
    let turning_points = analysis.turning_points.iter();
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
        values: analysis.chances.clone(),
        guides: vec![
            (0.0, side_label(Side::Black)),
            (0.5, words.label(Phrase::ReviewEven)),
            (1.0, side_label(Side::White)),
        ],
        ends: [1, last_move].map(|number| words.label(Phrase::MoveNumber { number })),
        numbered: turning_points.map(|point| point.ply + 1).collect(),
    }
}
