//! Writes GIB.

use encoding_rs::EUC_KR;

use crate::model::{Cause, ClubCause, GameRecord, Verdict};
use crate::rules::{Diagram, JanggiRole, Man, NotLegal, Reason, Side, Square};
use crate::text::spelling::one_line;
use crate::transcript::lines::fen_rank;

const PLIES_A_LINE: usize = 6;
const FORMATION_FILES: [u8; 4] = [1, 2, 6, 7];

pub fn write(game: &GameRecord, event: &str, round: &str) -> Result<String, NotLegal> {
    let board = game.replay()?;
    let start = game.kind.replay(
        game.start.as_deref(),
        &game.moves[..game.moves.len() - game.plies_of_play()],
    )?;
    let diagram = start.diagram();
    let moves = board.recorded_moves();

    let mut tags = vec![
        ("대회명", event.to_owned()),
        ("회전", round.to_owned()),
        ("대국일자", game.started_at.strftime("%Y-%m-%d").to_string()),
        ("초대국자", game.person(Side::White).name),
        ("한대국자", game.person(Side::Black).name),
    ];
    if game.is_set_up() {
        tags.push((
            "판",
            format!("{} {}", ranks(&diagram), side_name(start.turn())),
        ));
    } else {
        tags.push(("초차림", formation(&diagram, 0)));
        tags.push((
            "한차림",
            formation(&diagram, diagram.geometry.last_square().rank),
        ));
    }
    tags.push(("총수", moves.len().to_string()));
    tags.push(("대국결과", result(game)));

    let mut text = String::new();
    for (name, value) in tags {
        text.push_str(&format!("[{name} \"{}\"]\n", one_line(&value)));
    }
    let numbered = Vec::from_iter(
        (1..)
            .zip(moves)
            .map(|(number, text)| format!("{number}. {text}")),
    );
    for line in numbered.chunks(PLIES_A_LINE) {
        text.push_str(&format!("\n{}", line.join(" ")));
    }
    Ok(text + "\n")
}

/// In CP949, with the letters that it lacks spelt in ASCII.
pub fn encode(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for letter in text.chars() {
        match EUC_KR.encode(letter.encode_utf8(&mut [0; 4])) {
            (encoded, _, false) => bytes.extend_from_slice(&encoded),
            _ => bytes.extend(
                deunicode::deunicode_char(letter)
                    .unwrap_or("?")
                    .replace('\n', " ")
                    .bytes(),
            ),
        }
    }
    bytes
}

fn side_name(side: Side) -> char {
    side.pick('초', '한')
}

fn role_on(diagram: &Diagram, square: Square) -> Option<(Side, JanggiRole)> {
    let piece = diagram.piece_at(square)?;
    Some((piece.side, Man::from_code(&piece.code)?.role))
}

fn formation(diagram: &Diagram, rank: u8) -> String {
    let men = FORMATION_FILES
        .into_iter()
        .filter_map(|file| role_on(diagram, Square::new(file, rank)));
    men.map(|(side, role)| role.hangul(side)).collect()
}

fn ranks(diagram: &Diagram) -> String {
    let rank = |rank| {
        let sign = |file| {
            let (side, role) = role_on(diagram, Square::new(file, rank))?;
            Some(side.pick(role.hangul(side), role.hanja(side)).to_string())
        };
        fen_rank(&Vec::from_iter((0..diagram.geometry.files).map(sign)))
    };
    Vec::from_iter((0..diagram.geometry.ranks).map(rank)).join("/")
}

fn result(game: &GameRecord) -> String {
    let Some(outcome) = game
        .outcome
        .as_ref()
        .filter(|outcome| outcome.verdict != Verdict::Cancelled)
    else {
        return "미상".to_owned();
    };
    let Some(winner) = outcome.verdict.winner() else {
        return "무승부".to_owned();
    };
    let how = match outcome.cause {
        Cause::Rules(Reason::Checkmate) => "완승",
        Cause::Rules(Reason::PerpetualCheck) => "반칙승",
        Cause::Rules(_) => "점수승",
        Cause::Club(ClubCause::Resignation) => "기권승",
        Cause::Club(ClubCause::Timeout) => "시간승",
        Cause::Club(_) => "승",
    };
    format!("{} {how}", side_name(winner))
}
