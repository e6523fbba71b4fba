//! What a poor move allows, in a sentence.

use crate::model::{Consequence, Harm};
use crate::rules::{Game, Kind, NotLegal};
use crate::view::{Phrase, Text, Words};

/// `board` is the position after the poor move.
pub fn explain(
    words: Words,
    kind: Kind,
    board: &dyn Game,
    consequence: &Consequence,
) -> Result<Text, NotLegal> {
    let mover = !board.turn();
    let Some(notation) = &consequence.reply else {
        let loses = consequence.harm != Harm::Draws;
        return Ok(words.text(Phrase::HarmEnds { loses }));
    };
    let mut answered = board.copy();
    answered.play(notation)?;
    let played = answered.played(board.plies()).expect("it was just played");
    let reply = played.info.shown();
    let family = kind.family();
    let balance = |stands, side| Phrase::HarmBalance {
        reply,
        stands,
        side: board.side_name(side),
    };
    Ok(match consequence.harm {
        Harm::Loses { moves } => words.text(Phrase::HarmLoses {
            reply,
            moves,
            now: answered.ending().is_some(),
        }),
        Harm::Capture => {
            let diagram = board.diagram();
            let lost = played
                .removed
                .iter()
                .filter(|(_, piece)| piece.side == mover);
            let squares = &Vec::from_iter(lost.map(|(square, _)| diagram.name(*square)));
            words.text(Phrase::HarmCapture {
                reply,
                family,
                squares,
            })
        }
        Harm::Material => words.text(Phrase::HarmMaterial { reply, family }),
        Harm::Losing => words.text(balance("winning", !mover)),
        Harm::Worse => words.text(balance("better", !mover)),
        Harm::Level | Harm::Draws => words.text(balance("level", mover)),
        Harm::SmallerLead => words.text(balance("ahead", mover)),
    })
}
