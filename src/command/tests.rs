use super::*;
use crate::model::{BoardPage, Command, Course, Exercise, GameId, Offer, Person, Refusal, Target};
use crate::rules::{Kind, Side, Square};

struct Anyone;

impl Directory for Anyone {
    fn person(&self, name: &str) -> Result<Person, Refusal> {
        Ok(Person::new(name.trim_start_matches('@'), ""))
    }
}

pub fn parse(line: &str) -> Result<Command, Refusal> {
    parse_line(line, &Anyone)
}

#[test]
fn options_go_by_position_or_by_name_in_any_case() {
    let usual = parse("challenge byte10 @bob black no").unwrap();
    let Command::Challenge(terms) = &usual else {
        panic!()
    };
    assert_eq!(
        (terms.kind.id(), terms.side, terms.rated),
        ("byte10", Some(Side::Black), false)
    );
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
    assert_eq!(
        (&*terms.opponent.unwrap().user, terms.side),
        ("Bob van Dyke", Some(Side::White))
    );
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
        assert_eq!(
            parse(line),
            Ok(Command::Move {
                target,
                typed: typed.to_owned()
            }),
            "{line}"
        );
    }
}

#[test]
fn mistakes_are_named() {
    for (line, key) in [
        ("chalenge", "unknown-command"),
        ("challenge", "missing-option"),
        ("challenge tic tac toe", "unknown-game"),
        ("challenge byte side:green", "bad-choice"),
        ("challenge byte side:white side:black", "repeated-option"),
        ("board first", "bad-number"),
        ("board 1 2", "extra-words"),
        ("challenge warcaby", "several-games"),
        (&format!("move {}", "a".repeat(500)), "too-long"),
    ] {
        assert_eq!(
            serde_json::json!(parse(line).unwrap_err())["key"],
            key,
            "{line}"
        );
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

/// Messages that were sent long ago hold these ids.
#[test]
fn button_ids_keep_their_meaning() {
    let (game, notation) = (GameId(12), || "c3*d4,out".to_owned());
    let lesson = Exercise {
        course: Course::Lesson,
        kind: Kind::from_id("byte").unwrap(),
        number: 3,
    };
    for (id, tap) in [
        ("accept/12", Tap::Accept(game)),
        ("decline/12", Tap::Decline(game)),
        ("cancel/12", Tap::Cancel(game)),
        ("rematch/12", Tap::Rematch(game)),
        ("rules/byte", Tap::Rules(Kind::from_id("byte").unwrap())),
        ("pick/12/3", Tap::Pick(game, 3)),
        ("piece/12/3/c3", Tap::Piece(game, 3, Square::new(2, 2))),
        ("preview/12/3/c3*d4,out", Tap::Preview(game, 3, notation())),
        ("play/12/3/c3*d4,out", Tap::Play(game, 3, notation())),
        (
            "offer/12/draw/2/yes",
            Tap::AnswerOffer(game, Offer::Draw, 2, true),
        ),
        (
            "offer/12/takeback/1/no",
            Tap::AnswerOffer(game, Offer::Takeback, 1, false),
        ),
        ("draw/12", Tap::AcceptDraw(game)),
        ("refuse/12", Tap::DeclineOffer(game)),
        ("takeback/12/3", Tap::AcceptTakeback(game, 3)),
        (
            "page/all/month/2",
            Tap::Page(BoardPage {
                kind: None,
                is_monthly: true,
                number: 2,
            }),
        ),
        (
            "page/byte/ever/1",
            Tap::Page(BoardPage {
                kind: Kind::from_id("byte"),
                is_monthly: false,
                number: 1,
            }),
        ),
        ("forget", Tap::Forget),
        ("hint/12", Tap::Hint(game)),
        ("replay/12", Tap::Replay(game)),
        ("review/12/0", Tap::Review(game, None)),
        ("review/12/2", Tap::Review(game, Some(2))),
        ("practice/byte", Tap::Practice(lesson.kind)),
        ("puzzle/byte", Tap::Puzzle(lesson.kind)),
        ("study/lesson/byte/3/", Tap::Study(lesson, None)),
        (
            "study/lesson/byte/3/c3",
            Tap::Study(lesson, Some(Square::new(2, 2))),
        ),
        (
            "answer/puzzle/byte/3/c3*d4,out",
            Tap::Answer(
                Exercise {
                    course: Course::Puzzle,
                    ..lesson
                },
                Some(notation()),
            ),
        ),
    ] {
        assert_eq!((tap.to_string(), Tap::parse(id)), (id.to_owned(), Ok(tap)));
    }
    assert_eq!(Tap::parse("pick/12"), Err(Refusal::UnknownButton));
}
