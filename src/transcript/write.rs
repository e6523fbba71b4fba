use std::fmt::Write;

use crate::model::{GameRecord, Verdict};
use crate::rules::{Format, Kind, NotLegal, Side};

const LINE_WIDTH: usize = 79;

pub fn extension(kind: Kind) -> &'static str {
    if let Format::Pdn(_) = kind.format() {
        "pdn"
    } else {
        "pgn"
    }
}

pub fn write(game: &GameRecord) -> Result<String, NotLegal> {
    let (board, first) = (game.replay()?, game.kind.start().turn());
    // On 100 squares a game is worth two points. The side that moves first is named first.
    let [win, loss, draw] = if game.kind.format() == Format::Pdn(20) {
        ["2-0", "0-2", "1-1"]
    } else {
        ["1-0", "0-1", "1/2-1/2"]
    };
    let result = match game.outcome.as_ref().map(|outcome| outcome.verdict) {
        Some(Verdict::Cancelled) | None => "*",
        Some(verdict) => verdict
            .winner()
            .map_or(draw, |winner| if winner == first { win } else { loss }),
    };
    let mut tags = vec![
        ("Event", format!("Sixtyfour game {}", game.id)),
        (
            "Site",
            <&str>::from(game.place_of(Side::White).platform).to_owned(),
        ),
        ("Date", game.started_at.strftime("%Y.%m.%d").to_string()),
        ("Round", "-".to_owned()),
        ("White", game.person(Side::White).name.clone()),
        ("Black", game.person(Side::Black).name.clone()),
        ("Result", result.to_owned()),
        match game.kind.format() {
            Format::Own => ("Variant", game.kind.id().to_owned()),
            Format::Pgn => ("Variant", "Standard".to_owned()),
            Format::Pdn(number) => ("GameType", number.to_string()),
        },
    ];
    tags.extend(
        game.start
            .iter()
            .flat_map(|start| [("SetUp", "1".to_owned()), ("FEN", start.clone())]),
    );
    tags.extend(
        game.outcome
            .iter()
            .map(|outcome| ("Termination", outcome.cause.name().to_owned())),
    );

    let mut text = String::new();
    for (name, value) in tags {
        let _ = writeln!(
            text,
            "[{name} \"{}\"]",
            value.replace('\\', "\\\\").replace('"', "\\\"")
        );
    }
    let mut plies: Vec<String> = (0..board.plies())
        .filter_map(|ply| board.played(ply))
        .map(|played| played.info.shown().to_owned())
        .collect();
    if board.played(0).is_some_and(|played| played.side != first) {
        plies.insert(0, String::new());
    }
    let pairs = (1..)
        .zip(plies.chunks(2))
        .map(|(number, pair)| format!("{number}. {}", pair.join(" ")).replace(".  ", "... "));
    let mut width = LINE_WIDTH;
    for words in pairs.chain([result.to_owned()]) {
        let fits = width + 1 + words.len() <= LINE_WIDTH;
        width = if fits {
            width + 1 + words.len()
        } else {
            words.len()
        };
        let _ = write!(text, "{}{words}", if fits { ' ' } else { '\n' });
    }
    Ok(text + "\n")
}
