use super::*;
use crate::pairing::trf::Report;

pub fn report<'a>(results: &'a Results, names: &[&str]) -> Report<'a> {
    Report {
        name: "Winter Open",
        players: names.iter().map(|&name| (name.to_owned(), 1500)).collect(),
        started: "2026/01/05".to_owned(),
        ended: None,
        planned_rounds: 3,
        results,
    }
}

#[test]
fn a_report_has_every_kind_of_round() {
    let games = [
        (1, 0, 2, WHITE_WINS),
        (1, 3, 1, BLACK_FORFEITS),
        (2, 4, 0, DRAWN),
        (2, 1, 3, GameResult::Void),
    ];
    let mut results = results_of(5, &games);
    results.byes.push(Bye {
        round: 1,
        seed: Seed(4),
    });
    results.withdrawn.insert(Seed(2));
    let mut report = report(&results, &["Ada", "Ben", "Cleo", "Dev", "Zoë"]);
    report.ended = Some("2026/02/01".to_owned());
    let expected = "\
012 Winter Open
042 2026/01/05
052 2026/02/01
062 5
092 Individual: Swiss-System
001    1      Ada                               1500                             1.5    2     3 w 1     5 b =
001    2      Ben                               1500                             0.0    5     4 b -     4 w -
001    3      Cleo                              1500                             0.0    4     1 b 0  0000 - Z
001    4      Dev                               1500                             1.0    3     2 w +     2 b -
001    5      Zoe                               1500                             1.5    1  0000 - U     1 w =
XXR 3
XXC white1
XXZ 3
XXP 2 4
";
    assert_eq!(report.write(), expected);
}

#[test]
fn a_round_is_left_out_until_it_is_over() {
    let first_round = [(1, 0, 2, WHITE_WINS), (1, 3, 1, DRAWN)];
    let second_round = [(2, 1, 0, DRAWN), (2, 2, 3, DRAWN)];
    let mut midway = results_of(4, &[first_round, second_round].concat());
    midway.pairings[3].result = None;
    let before = results_of(4, &first_round);
    assert_eq!(report(&midway, &[]).write(), report(&before, &[]).write());
}

#[test]
fn no_name_or_rating_shifts_a_column_or_adds_a_line() {
    let results = results_of(2, &[(1, 0, 1, DRAWN)]);
    let ordinary = report(&results, &["Ada", "Ben"]).write();
    let long = "北京🙂".repeat(40);
    for name in [
        "",
        "a\nXXZ 1",
        "\r\t\0\u{85}\u{2028}\u{202e}\u{10ffff}",
        &long,
    ] {
        let mut report = report(&results, &[name, name]);
        report.name = name;
        report.players[0].1 = u32::MAX;
        let text = report.write();
        assert!(text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')));
        assert_eq!(text.lines().count(), ordinary.lines().count());
        for (line, expected) in text.lines().zip(ordinary.lines()).skip(1) {
            assert_eq!(line.get(52..), expected.get(52..));
        }
    }
}
