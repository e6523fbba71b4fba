//! Records as people and programs write them.

use crate::model::{Refusal, Transcript, Upload, Verdict};
use crate::rules::{Kind, Side};

fn upload(text: impl AsRef<[u8]>) -> Upload {
    super::read(super::Source::file("", text.as_ref(), None), None, 1).unwrap()
}

fn readings(text: impl AsRef<[u8]>) -> Result<Vec<Transcript>, Refusal> {
    upload(text)
        .games
        .remove(0)
        .readings
        .map_err(|refusal| match refusal {
            Refusal::ImportTakenFor { why, .. } => *why,
            other => other,
        })
}

fn kinds(text: &str) -> Vec<&'static str> {
    readings(text)
        .unwrap()
        .iter()
        .map(|read| read.kind.id())
        .collect()
}

/// The one game of a text, which must be certain.
#[track_caller]
fn game(text: impl AsRef<[u8]>) -> Transcript {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    let mut upload = upload(text);
    assert_eq!(upload.count, 1, "{shown}");
    match upload.games.remove(0).readings {
        Ok(mut readings) if readings.len() == 1 => readings.remove(0),
        other => panic!("{shown}: {other:?}"),
    }
}

#[track_caller]
fn assert_moves(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(game(text).opening.moves.join(" "), expected, "{text}");
    }
}

/// The line and the words of the move that is refused.
#[track_caller]
fn bad_move(text: &str) -> (usize, String) {
    match readings(text) {
        Err(Refusal::ImportBadMove { line, typed, .. }) => (line, typed),
        other => panic!("{text}: {other:?}"),
    }
}

const KINGS_KNIGHT: &str = "e2e4 e7e5 g1f3";

#[test]
fn comments_variations_and_glyphs_are_read_past() {
    assert_moves(
        KINGS_KNIGHT,
        &[
            "1. e4 { [%eval 0.2] [%clk 0:03:00] } 1... e5 { (0.2 → -0.3) } 2. Nf3",
            "% note\n1.e4! {a (good) start} $1 1… e5$2 (1... c5 {or )} (1... e6)) ; so\n+- 2.Nf3",
            "1. e4 e5 (1... c5 ; sharper :)\n2. Nc3) 2. Nf3",
            "1. e4 e5 (1... c5 ; see (below\n2. Nc3) 2. Nf3",
            "1. e4 e5 (1... c5; 1... e6) 2. Nf3",
            "1. e4 e5 [1... c5 2. Nf3 [2. c3]] [#] 2. Nf3",
            "1. e4⩲ e5∞ 2. ⌓Nf3+/-",
            "1. e4 N e5 = 2. Nf3 TN ±",
        ],
    );
    assert_moves("g1f3 d7d5 e2e3", &["1. Nf3 d5 N 2. e3", "Nf3 d5 N e3"]);
    assert_moves("g1f3 g8f6", &["1. N f3 N f6", "N f3 N f6", "1. S f3 S f6"]);
}

#[test]
fn move_numbers_come_in_many_forms() {
    assert_moves(
        KINGS_KNIGHT,
        &[
            "1) e4 e5 2) Nf3",
            "1 e4 e5 2 Nf3",
            "01.e4 1. ... e5 02.\nNf3",
            "1. e4 1. e5 2. Nf3",
            "1. e4 2. e5 3. Nf3",
            "1. e4 - e5 2. Nf3",
            "e4, e5, Nf3",
            "1.e4,e5; 2.Cf3",
            "1- e4 e5 2- Nf3",
            "1 . e4 e5 2 . Nf3",
            "**1\\. e4 e5** 2\\. *Nf3*",
        ],
    );
    assert_moves("32-28 19-23 28x19", &["1 32-28 19-23 2 28x19"]);
}

#[test]
fn spaces_inside_a_move_do_not_split_it() {
    assert_moves(
        KINGS_KNIGHT,
        &["1. e2 - e4 e7 e5 2. Ng1 - f3", "1. e2- e4 e 5 2. N f3"],
    );
    assert_moves(
        "g1f3 a7a6 d2d3 a6a5 f3d2",
        &["1. Nf3 a6 2. d3 a5 3. Nf3 - d2"],
    );
    assert_moves(
        "33-28 17-21 39-33 12-17 44-39 7-12 50-44 1-7",
        &[
            "1. 33-28 17-21 2. 39-33 12-17 3. 44-39  7-12 4. 50-44  1- 7 *",
            "33 - 28 17 - 21 39 - 33 12 - 17 44 - 39 07 - 12 50 - 44 1 - 7",
            "1. 33 28 17 21 2. 39 33 12 17 3. 44 39 7 12 4. 50 44 1 7",
        ],
    );
    assert_moves(
        "c1-b1 a8-b7 b1-b2 b8-b7 b2*c3,c4,c5 e7-d7",
        &[
            "1. c1 b1+ a8 b7+ 2. b1 b2+ b8 b7+ 3. b2 * c3 c4 c5 e7 d7+",
            "1. c1 - b1 a8 - b7 2. b1 b2 b8 b7 3. b2 *\nc3, c4, c5 e7 d7 *",
        ],
    );
    assert_moves("b2-c3 a3-b4", &["[variant “Byte”] 1.B2 – C3 a3 b4"]);
    assert_moves("d4 d5 d3", &["[Variant atoms] d4 d5 d 3"]);
}

#[test]
fn what_stands_around_a_game_is_left_out() {
    assert_moves(
        KINGS_KNIGHT,
        &[
            "```pgn\n1. e4 e5 2. Nf3\n```",
            "Look at this one:\n```\ne4 e5 Nf3\n```\nWhat now?",
            "`1. e4 e5 2. Nf3`",
            "**Round 2. White – Black, 1999. 1-0**\n1. e4 e5 2. Nf3",
            "Game 1. Sicilian with 6. Bg5 it was not\n1. e4 e5 2. Nf3",
            "From the club\n[White \"A\"]\n1. e4 e5 2. Nf3 *\nThen 2... Nc6 came.",
            "Club night\ne4 e5 Nf3\nAny advice?",
        ],
    );
    assert_eq!(bad_move("1. e4 e5 2. Nf3 oops"), (1, "oops".into()));
    assert_eq!(bad_move("1. e4 e5\n2. Nf3\nNz6"), (3, "Nz6".into()));
    assert_eq!(bad_move("1. what ever 2. Nf3"), (1, "what".into()));
}

#[test]
fn a_stray_quote_spoils_no_other_tag() {
    for event in [
        r#"[Event "League, round 3]"#,
        r#"[Event League, round 3"]"#,
        r#"[Event "The "Open" [A]"]"#,
        r#"[Event "5" board"]"#,
        r#"[Event "C:\"]"#,
        r#"[Event "No bracket""#,
        "[Event \"Two\nlines\"]",
    ] {
        for gap in ["\n", " "] {
            let read = game(format!("{event}{gap}[White \"A\"]{gap}1. e4"));
            assert_eq!(read.names[Side::White].as_deref(), Some("A"), "{event}");
            assert_eq!(read.opening.moves, ["e2e4"]);
        }
    }
}

#[test]
fn results_are_read_in_any_spelling() {
    let spellings = [
        (
            Verdict::White,
            &[
                "1-0",
                "1–0",
                "1 - 0",
                "1:0",
                "2-0",
                "1-0.",
                "White won by resignation",
                "Black resigns",
            ][..],
        ),
        (
            Verdict::Black,
            &["0-1", "0 : 1", "0-2", "resigns", "and Black won on time"],
        ),
        (
            Verdict::Draw,
            &[
                "1/2-1/2",
                "1/2",
                "½",
                "½–½",
                "0.5-0.5",
                "0,5:0,5",
                "1-1",
                "Draw agreed",
            ],
        ),
    ];
    for (verdict, results) in spellings {
        for result in results {
            for text in [
                format!("1. e4 e5 {result}"),
                format!("[Result \"{result}\"] 1. e4 e5"),
            ] {
                let read = game(&text);
                assert_eq!(
                    (read.verdict, read.opening.moves.len()),
                    (Some(verdict), 2),
                    "{text}"
                );
            }
        }
    }
    assert_eq!(game("[Result \"+/-\"] 1. e4").verdict, Some(Verdict::White));
    assert_eq!(
        game("[Result \"4-6\"] 1. 32-28 4-6").verdict,
        Some(Verdict::Black)
    );
    // A score starts with whoever moves first, and words name a colour.
    assert_eq!(game("1. 11-15 1-0").verdict, Some(Verdict::Black));
    assert_eq!(game("1. 11-15 White wins").verdict, Some(Verdict::White));
}

#[test]
fn a_double_forfeit_is_not_castling() {
    let italian = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    for (text, plies) in [
        (format!("{italian} 0-0"), 6),
        (format!("{italian} 4. 0-0"), 7),
        (format!("{italian} 4. 0-0 0-0"), 8),
        (format!("{italian} 4. O-O 0-0"), 8),
        (format!("{italian} 4. O-O 0-0 1-0"), 8),
        (format!("[Result \"0-0\"] {italian} 4. d3 0-0"), 7),
        (format!("[Result \"0-0\"] {italian} 4. d3 0-0 0-0"), 8),
        ("1. 34-29 17-22 0-0".to_owned(), 2),
    ] {
        assert_eq!(game(&text).opening.moves.len(), plies, "{text}");
    }
    assert_eq!(bad_move("[Result \"1-0\"] 1. e4 0-0").1, "0-0");
}

#[test]
fn the_wrong_side_never_plays_on() {
    for null in ["--", "Z0", "0000"] {
        let refusal = Refusal::ImportNullMove {
            line: 2,
            typed: null.into(),
        };
        assert_eq!(
            readings(format!("1. e4 e5\n2. d4 {null} 3. d5")),
            Err(refusal.clone())
        );
        assert_eq!(
            readings(format!("[GameType \"20\"]\n32-28 {null} 19-23")),
            Err(refusal)
        );
    }
    for gap in ["", "—", "?"] {
        let refusal = Refusal::ImportMissingMove { line: 2, number: 2 };
        assert_eq!(
            readings(format!("1. e4 e5 2. d4 {gap}\n3. d5")),
            Err(refusal)
        );
    }
}

#[test]
fn a_jump_in_the_numbers_is_refused_and_a_new_start_is_another_game() {
    for number in [2, 4] {
        let refusal = Refusal::ImportMisnumbered {
            line: 2,
            number,
            expected: 3,
        };
        assert_eq!(
            readings(format!("1. e4 e5 2. Nf3 Nc6\n{number}. Bb5")),
            Err(refusal)
        );
    }
    assert_eq!(game("1. e4 e5 7. Nf3 Nc6 3. Bb5").opening.moves.len(), 5);
    for (text, number) in [("1... e4", 1), ("1. e4 e5 2. d4 d5 3... c3", 3)] {
        assert_eq!(
            readings(text),
            Err(Refusal::ImportMissingMove { line: 1, number })
        );
    }
    for text in [
        "1. e4 e5\n1. d4",
        "1. e4 e5 2. f4 1. d4",
        "1. e4 (1-0) 1. d4",
        "1. e4 1-0\nd4 d5",
    ] {
        assert_eq!(upload(text).count, 2, "{text}");
    }
}

#[test]
fn nothing_among_the_moves_cuts_a_game_short() {
    assert_moves(
        KINGS_KNIGHT,
        &[
            "1. e4 [White attacks] e5 2. Nf3",
            "1. e4 e5 *\n2. Nf3",
            "1. e4 e5 1-0 2. Nf3",
            "[White \"A\"\n1. e4 e5 [%clk 0:01]\n2. Nf3",
            "[White \"A]\n1. e4 e5 [%clk 0:01]\n2. Nf3",
        ],
    );
    assert_moves(
        "11-15 23-19 8-11 22-17",
        &["1. 11-15 23-19 2. 8-11 * 22-17"],
    );
    assert_eq!(bad_move("1. e4 e5 2. Nf3 White wins a pawn").1, "White");
    assert_eq!(game("1. e4\nWhite won't get much.").verdict, None);
    assert_eq!(game("1. e4 **1-0**").verdict, Some(Verdict::White));
}

#[test]
fn a_sign_that_may_be_a_piece_is_never_dropped() {
    for knight in ["¤f3", "\u{e028}f3", "🐴f3", "?f3"] {
        assert_eq!(bad_move(&format!("1. e4 e5 2. {knight}")).1, knight);
    }
}

#[test]
fn a_record_keeps_to_one_language() {
    assert_moves("a2d2", &["[FEN \"4k3/8/8/8/8/8/R7/4K3 w\"] 1. Rd2 Draw"]);
    assert_moves(
        "e2e4 e7e5 g1f3 b8c6 f1b5 d8e7 e1e2 a8b8",
        &[
            "1. e4 e5 2. Sf3 Sc6 3. Lb5 De7 4. Ke2 Tb8",
            "1. e4 e5 2. Sf3 Sc6 3. Gb5 He7 4. Ke2 Wb8",
            "1. e4 e5 2. Cf3 Cc6 3. Fb5 De7 4. Re2 Tb8",
            "1. e4 e5 2. Cf3 Cc6 3. Ab5 De7 4. Re2 Tb8",
            "1. e4 e5 2. Pf3 Pc6 3. Lb5 De7 4. Ke2 Tb8",
            "1. e4 e5 2. Jf3 Jc6 3. Sb5 De7 4. Ke2 Vb8",
            "1. e4 e5 2. Кf3 Кc6 3. Сb5 Фe7 4. Крe2 Лb8",
        ],
    );
    // No French king is read into an English game.
    assert_eq!(bad_move("1. e4 e5 2. Re2").1, "Re2");
    assert_eq!(bad_move("1. e4 e5 2. Sf3 Sc6\n3. Lb6"), (2, "Lb6".into()));
}

#[test]
fn a_game_is_known_by_its_moves() {
    assert_eq!(kinds("1. 32-28 19-23 2. 28x19 14x23"), ["polish"]);
    assert_eq!(kinds("1. 11-15 22-18 2. 15x22"), ["english"]);
    assert_eq!(kinds("1. cd4 fe5 2. d:f6"), ["brazilian"]);
    assert_eq!(kinds("1. 22-18"), ["brazilian"]);
    assert_eq!(kinds("1. d4 d5"), ["chess"]);
    assert_eq!(kinds("[Variant \"Standard\"] *"), ["chess"]);
    assert_eq!(
        kinds("[FEN \"W:W31,27,19:B17,12,5.\"] 1. 27-24"),
        ["english"]
    );
}

#[test]
fn a_position_that_fits_several_games_is_read_as_each() {
    let problem = "[FEN \"W:W30,26,K14:B3,7,K24.\"] 0-1\n";
    let winners: Vec<_> = readings(problem)
        .unwrap()
        .iter()
        .map(|read| (read.kind.id(), read.verdict.unwrap()))
        .collect();
    assert_eq!(
        winners,
        [
            ("polish", Verdict::Black),
            ("brazilian", Verdict::Black),
            ("english", Verdict::White)
        ]
    );
    assert_eq!(kinds(&format!("{problem}1. 11-15 *")), ["english"]);
    assert_eq!(kinds(&format!("{problem}1. 11-15 * 1. 32-28 *")).len(), 3);
}

#[test]
fn a_flawed_game_is_not_taken_for_another() {
    for (text, id) in [
        // A man stands where it would have been crowned, but not on the large board.
        ("[FEN \"W:W22:B30\"]", "english"),
        // White does not capture backwards, as would be right in English draughts.
        (
            "[FEN \"W:Wc3,a1:Bh6\"] 1. c3-d4 h6-g5 2. d4-e5 g5-f4 3. a1-b2",
            "brazilian",
        ),
    ] {
        let refusal = upload(text).games.remove(0).readings.unwrap_err();
        assert!(
            matches!(refusal, Refusal::ImportTakenFor { kind, .. } if kind.id() == id),
            "{refusal:?}"
        );
    }
}

#[test]
fn every_games_position_is_read_alone() {
    // One of chaturanga is also one of chess.
    for kind in Kind::all().filter(|kind| kind.id() != "chaturanga") {
        let mut board = kind.start();
        let mut rng = fastrand::Rng::with_seed(5);
        for _ in 0..11 {
            let chosen = rng.choice(board.moves()).unwrap();
            board.play(&chosen.notation).unwrap();
        }
        let position = board.position_text();
        for text in [position.clone(), format!("FEN: `{position}`\n")] {
            let readings = readings(&text).unwrap();
            let read = readings.iter().find(|read| read.kind == kind).expect(&text);
            assert_eq!(read.opening.start.as_ref(), Some(&position));
        }
    }
    assert_moves("a1a8", &["6k1/8/8/8/8/8/8/R3K3 w Q - 0 40 40. Ra8+"]);
}

#[test]
fn a_refusal_names_the_true_cause() {
    assert_eq!(bad_move("\n1. e5 e6"), (2, "e5".into()));
    assert_eq!(bad_move("1. 32-29"), (1, "32-29".into()));
    assert_eq!(bad_move("1. 32-28 19 - 28"), (1, "19 - 28".into()));
    // These moves would do in Atoms.
    assert_eq!(bad_move("1. d4 d5 2. d6"), (1, "d6".into()));
    for (position, cause) in [("8/8/8/8/8/8/8/9 w", "rank 1"), ("W:W60:B1", "PDN FEN")] {
        let Err(Refusal::ImportBadPosition { line: 2, why }) =
            readings(format!("\n[FEN \"{position}\"]"))
        else {
            panic!("{position}");
        };
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn playstrategy_turns_the_english_board() {
    let tags = "[P1 \"first\"] [P2 \"second\"] [Variant \"American/English\"]";
    let read = game(format!("{tags} 1. e3-d4 f6-g5 1-0"));
    assert_eq!(read.opening.moves, ["10-15", "22-17"]);
    assert_eq!(read.names[Side::Black].as_deref(), Some("first"));
    assert_eq!(read.verdict, Some(Verdict::Black));
    let set_up = game("[GameType \"32\"] [FEN \"W:W23,K1:B5:H0:F1\"] 1. e3-d4");
    assert_eq!(set_up.opening.start.unwrap(), "B:W28:B10,K32");
}

#[test]
fn a_broken_game_spoils_no_other() {
    let games = [
        "[Event \"1\"]\n[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n1. e4 {open 1-0",
        "[Event \"2\"]\n\n1. d4 (1. c4 *",
        "[Event \"3\"]\n[Date \"????.??.??\"]\n\n1. c4 {shut}",
        "[Event \"4\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]",
        "[Event \"5\"]\n\n[White \"C\"]\n\n1. f4 *",
        "1. g4 e5 *",
    ];
    let upload = upload(games.join("\n\n"));
    let are_read = upload.games.iter().map(|game| game.readings.is_ok());
    assert_eq!(
        Vec::from_iter(are_read),
        [false, false, true, true, true, true]
    );
    assert_eq!(
        upload.contents,
        "1. A – B · 1-0 · 1\n2. 2\n3. 3\n4. 4\n5. C · 5\n6. g4 e5\n"
    );
}

#[test]
fn moves_are_read_where_the_bytes_do_not_fit() {
    let in_code_page = b"[White \"R\xe9ti\"] 1.\xa0Nf3\xa0d5 2. e2\x96e4 d\xd7e4 1\x960";
    let without_mark: Vec<u8> = "1. Nf3 d5 2. e4 dxe4 1-0"
        .bytes()
        .flat_map(|byte| [byte, 0])
        .collect();
    for bytes in [&in_code_page[..], &without_mark] {
        assert!(upload(bytes).is_garbled);
        assert_eq!(game(bytes).opening.moves, ["g1f3", "d7d5", "e2e4", "d5e4"]);
        assert_eq!(game(bytes).verdict, Some(Verdict::White));
    }
    // Without its Cyrillic letter, the knight's move would be a pawn's.
    assert!(matches!(
        readings(b"1. \xcaf3"),
        Err(Refusal::ImportUndecodedMove { line: 1, .. })
    ));
}
