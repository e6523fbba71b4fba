//! Writes a game in its usual format, which for most is PGN or like it.

use super::{gib, kif};
use crate::model::{GameRecord, Verdict};
use crate::rules::{Format, Game, Kind, NotLegal, Side};

const LINE_WIDTH: usize = 79;
/// Draughts on 100 squares, where a game is worth two points.
const INTERNATIONAL_DRAUGHTS: Format = Format::Pdn(20);

pub fn extension(kind: Kind) -> &'static str {
    match kind.format() {
        Format::Pdn(_) => "pdn",
        Format::Pgn | Format::XiangqiPgn | Format::Own => "pgn",
        Format::Gib => "gib",
        Format::Kif => "kifu",
    }
}

/// Written games in the encoding that their extension stands for.
pub fn encode(kind: Kind, text: String) -> Vec<u8> {
    match kind.format() {
        Format::Gib => gib::encode(&text),
        _ => text.into_bytes(),
    }
}

pub fn write(game: &GameRecord) -> Result<String, NotLegal> {
    write_in_event(game, &format!("Sixtyfour game {}", game.id), "-")
}

/// A game that is one of an event's.
pub fn write_in_event(game: &GameRecord, event: &str, round: &str) -> Result<String, NotLegal> {
    match game.kind.format() {
        Format::Gib => gib::write(game, event, round),
        Format::Kif => kif::write(game, event),
        _ => write_pgn(game, event, round),
    }
}

fn write_pgn(game: &GameRecord, event: &str, round: &str) -> Result<String, NotLegal> {
    let mut movetext = numbered_moves(&*game.replay()?, game.kind);
    movetext.push(result_marker(game).to_owned());
    Ok(format!(
        "{}\n{}\n",
        tag_section(game, event, round),
        wrap(movetext)
    ))
}

fn tag_section(game: &GameRecord, event: &str, round: &str) -> String {
    // Strangers are not told each other's platform.
    let site: &str = if game.is_global {
        "Sixtyfour"
    } else {
        game.place_of(Side::White).platform.into()
    };
    let date = game.started_at.strftime("%Y.%m.%d").to_string();
    let is_xiangqi = game.kind.format() == Format::XiangqiPgn;
    let mut tags = Vec::from_iter(is_xiangqi.then(|| tag("Game", "Chinese Chess")));
    tags.extend([
        tag("Event", event),
        tag("Site", site),
        tag("Date", &date),
        tag("Round", round),
        tag(
            if is_xiangqi { "Red" } else { "White" },
            &game.person(Side::White).name,
        ),
        tag("Black", &game.person(Side::Black).name),
        tag("Result", result_marker(game)),
    ]);
    tags.push(match game.kind.format() {
        Format::Pgn => tag("Variant", "Standard"),
        Format::Pdn(number) => tag("GameType", &number.to_string()),
        Format::XiangqiPgn => tag("Format", "ICCS"),
        _ => tag("Variant", game.kind.id()),
    });
    if let Some(start) = &game.start {
        tags.push(tag("SetUp", "1"));
        tags.push(tag("FEN", start));
    }
    if let Some(outcome) = &game.outcome {
        tags.push(tag("Termination", outcome.cause.name()));
    }
    tags.concat()
}

fn tag(name: &str, value: &str) -> String {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{escaped}\"]\n")
}

/// The points of each side, starting with the one that moves first.
fn result_marker(game: &GameRecord) -> &'static str {
    let verdict = match game.outcome.as_ref().map(|outcome| outcome.verdict) {
        None | Some(Verdict::Cancelled) => return "*",
        Some(verdict) => verdict,
    };
    let [win, loss, draw] = match game.kind.format() {
        INTERNATIONAL_DRAUGHTS => ["2-0", "0-2", "1-1"],
        _ => ["1-0", "0-1", "1/2-1/2"],
    };
    match verdict.winner() {
        Some(winner) if winner == game.kind.start().turn() => win,
        Some(_) => loss,
        None => draw,
    }
}

/// Each move number with its plies, such as `1. e4 e5`, or `1... e5` if the second player starts.
fn numbered_moves(board: &dyn Game, kind: Kind) -> Vec<String> {
    let plies = board.recorded_moves();
    let mut unwritten = plies.as_slice();
    let mut moves = Vec::new();
    if let Some(first) = board.played(0)
        && first.side != kind.start().turn()
    {
        moves.push(format!("1... {}", plies[0]));
        unwritten = &plies[1..];
    }
    for pair in unwritten.chunks(2) {
        let number = moves.len() + 1;
        moves.push(format!("{number}. {}", pair.join(" ")));
    }
    moves
}

/// Joins phrases with spaces, and breaks lines only between them.
fn wrap(phrases: Vec<String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        match lines.last_mut() {
            Some(line) if line.len() + " ".len() + phrase.len() <= LINE_WIDTH => {
                line.push(' ');
                line.push_str(&phrase);
            }
            _ => lines.push(phrase),
        }
    }
    lines.join("\n")
}
