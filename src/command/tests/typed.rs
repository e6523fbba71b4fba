//! The bot's commands, typed as text.

use super::parse;
use crate::command::COMMANDS;
use crate::model::{Command, GameId, Target};
use crate::rules::Side;

#[test]
fn options_go_by_position_or_by_name_in_any_case() {
    let usual = parse("challenge byte10 @bob black no").unwrap();
    let Command::Challenge(terms) = &usual else {
        panic!()
    };
    assert_eq!(terms.kind.id(), "byte10");
    assert_eq!(terms.side, Some(Side::Black));
    assert!(!terms.rated);
    for line in [
        "Challenge  BYTE 10   @bob  Black casual",
        "challenge @bob byte10 unrated b",
        "challenge rated:false side: black opponent=bob game:\"Byte 10×10\"",
        "challenge byte10 side:black @bob rated:NO",
        "challenge byte10 bob black no",
    ] {
        assert_eq!(parse(line), Ok(usual.clone()), "{line}");
    }
}

#[test]
fn a_name_may_have_spaces() {
    let Ok(Command::Challenge(terms)) = parse("challenge atoms Bob van Dyke white") else {
        panic!()
    };
    assert_eq!(terms.opponent.unwrap().user, "Bob van Dyke");
    assert_eq!(terms.side, Some(Side::White));
}

#[test]
fn a_move_keeps_its_spaces_and_colons() {
    for (line, typed, id) in [
        ("move c3 to d4", "c3 to d4", None),
        ("move c3:2-d4 7", "c3:2-d4", Some(7)),
        ("move #7 c3 d4", "c3 d4", Some(7)),
        ("move id:7 move:c3 d4", "c3 d4", Some(7)),
        ("move d 4", "d 4", None),
        ("move 28 19 10", "28 19 10", None),
        ("move 32-28 7", "32-28", Some(7)),
        ("move O-O 7", "O-O", Some(7)),
        ("move c3 d 4", "c3 d 4", None),
    ] {
        let target = Target {
            id: id.map(GameId),
            turn: None,
        };
        let typed = typed.to_owned();
        assert_eq!(parse(line), Ok(Command::Move { target, typed }), "{line}");
    }
}

#[test]
fn mistakes_are_named() {
    for (line, key) in [
        ("chalenge", "unknown-command"),
        ("challenge", "which-game"),
        ("move", "missing-option"),
        ("challenge tic tac toe", "unknown-game"),
        ("challenge byte side:green", "bad-choice"),
        ("challenge byte side:white side:black", "repeated-option"),
        ("board 1st", "bad-number"),
        ("board 1 2", "extra-words"),
        ("challenge warcaby", "several-games"),
        (&format!("move {}", "a".repeat(500)), "too-long"),
    ] {
        let refusal = serde_json::json!(parse(line).unwrap_err());
        assert_eq!(refusal["key"], key, "{line}");
    }
}

#[test]
fn random_lines_never_panic() {
    let mut words: Vec<&str> = COMMANDS
        .iter()
        .flat_map(|spec| spec.options)
        .map(|option| option.name)
        .collect();
    words.extend([
        " ",
        " ",
        " ",
        ":",
        "=",
        "\"",
        "@",
        "#",
        "byte",
        "1",
        "99999999999999999999",
        "-1",
        "c3",
        "ż",
        "：",
        "\n",
    ]);
    let mut rng = fastrand::Rng::with_seed(1);
    let accepted = (0..5000).filter(|_| {
        let rest: String = (0..rng.usize(..8))
            .map(|_| *rng.choice(&words).unwrap())
            .collect();
        parse(&format!("{} {rest}", rng.choice(COMMANDS).unwrap().name)).is_ok()
    });
    assert!((1..5000).contains(&accepted.count()));
}
