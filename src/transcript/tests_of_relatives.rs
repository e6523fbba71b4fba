//! The files of xiangqi, janggi and shogi.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8};

use super::{Source, read};
use crate::model::{Refusal, Transcript, Verdict};

fn all_games(source: Source) -> Result<Vec<Transcript>, Refusal> {
    let games = read(source, None, 1)?.games.into_iter();
    games.map(|game| Ok(game.readings?.remove(0))).collect()
}

fn pasted(text: &str) -> Transcript {
    all_games(Source::pasted(text)).unwrap().remove(0)
}

fn refusal(text: &str) -> Refusal {
    all_games(Source::pasted(text)).unwrap_err()
}

fn summary(game: &Transcript) -> (&str, String, Option<Verdict>) {
    (game.kind.id(), game.opening.moves.join(" "), game.verdict)
}

fn saved(name: &str, text: &str, encoding: &'static Encoding) -> Source {
    Source::file(name, &encoding.encode(text).0, None)
}

const EXCHANGE: &str = "c3c4 g7g6 b2h8+ g9h8 B@e5";
const KIF: &str = "# a comment
手合割：平手　　
先手：甲
後手：乙
手数----指手---------消費時間--
   1 ７六歩(77)   ( 0:01/00:00:01)
*why not: 9 ２六歩(27)
   2 ３四歩(33)   (00:31 / 00:00:31)+
   備考：a remark
3 ２二角成(88)
   4 同　銀(31)
   5 ５五角打     ( 0:02/00:00:04)
   6 投了
まで5手で先手の勝ち

変化：2手
   2 ８四歩(83)
";
const CHINESE: &str =
    "[Game \"Chinese Chess\"]\n[Red \"甲\"]\n1. 炮二平五 馬８進７\n2. 馬二進三 0-1";
const GIB: &str =
    "[초대국자 \"갑\"]\n[초차림 \"상마상마\"]\n[한차림 \"상마상마\"]\n[대국결과 \"한 기권승\"]

1. 79졸78 2. 41漢兵42 <0> {a
[remark \"on\"] two lines} 3. 한수쉼
";

#[test]
fn one_game_of_shogi_is_the_same_in_every_format() {
    for text in [
        KIF,
        &KIF.replace("*why not: 9 ２六歩(27)", "")
            .replace("# a comment\n", "")
            .replace('\n', " "),
        "V2.2 N+甲 PI + +7776FU T1 -3334FU +8822UM,-3122GI +0055KA %TORYO",
        "[White \"甲\"]\nposition startpos moves 7g7f 3c3d 8h2b+ 3a2b B*5e 1-0",
        "先手：甲\n▲７六歩    △３四歩    ▲２二角成\n△同　銀    ▲５五角\nまで5手で先手の勝ち",
        "V2.2\nN+甲\n'note\nPI\n+\n+7776FU,T1\n-3334FU\nT3\n+8822UM,-3122GI\n+0055KA\n%TORYO,T2",
        "[Variant \"Shogi\"]\n[White \"甲\"]\n1. Pc4 Pg6 2. Bxh8=H Sxh8 3. B@e5 1-0",
        "[White \"甲\"]\n7g7f 3c3d 8h2b+ 3a2b B*5e 1-0",
    ] {
        let game = pasted(text);
        assert_eq!(
            summary(&game),
            ("shogi", EXCHANGE.into(), Some(Verdict::White)),
            "{text}"
        );
        assert_eq!(game.opening.start, None);
        assert_eq!(game.names.0[0].as_deref(), Some("甲"));
    }
}

#[test]
fn a_plus_in_pychess_is_a_check_and_no_promotion() {
    let game = pasted("[Variant \"Shogi\"]\n1. Pc4 Pg6 2. Pa4 Pi6 3. Bg7+");
    assert_eq!(game.opening.moves[4], "b2g7");
    let mixed = pasted("[Variant \"Shogi\"]\n1. Pc4 Pg6 2. b2h8+");
    assert_eq!(mixed.opening.moves[2], "b2h8+");
}

#[test]
fn a_handicap_or_a_drawn_board_sets_the_start() {
    let two_pieces = "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] b - - 0 1";
    for text in ["手合割：二枚落ち\n1 ６二銀(71)", "PI82HI22KA\n-\n-7162GI"] {
        assert_eq!(pasted(text).opening.start.as_deref(), Some(two_pieces));
    }

    let empty = "| ・ ・ ・ ・ ・ ・ ・ ・ ・|\n".repeat(6);
    let drawn = format!(
        "後手の持駒：歩十七　飛\n| ・ ・ ・ ・v玉 ・ ・ ・ ・|一\n| ・ ・ ・ ・ ・ ・ ・ ・ ・|二\n\
         | ・ ・ ・ ・ と ・ ・ ・ ・|三\n{empty}先手の持駒：金\n1 ５二金打\n2 詰み"
    );
    let problem = pasted(&drawn);
    let start = format!("4k4/9/4+P4/9/9/9/9/9/9[Gr{}] w - - 0 1", "p".repeat(17));
    assert_eq!(problem.opening.start, Some(start));
    assert_eq!(problem.verdict, Some(Verdict::White));

    let with_the_rest = pasted("P-51OU\nP+53TO00KI\nP-00AL\n+\n+0052KI");
    assert!(
        with_the_rest
            .opening
            .start
            .unwrap()
            .contains("[Grrbbgggssssnnnnllllp")
    );
}

#[test]
fn a_flaw_in_a_file_is_named_with_its_line() {
    let misnumbered = Refusal::ImportMisnumbered {
        line: 3,
        number: 4,
        expected: 2,
    };
    assert_eq!(
        refusal("手合割：平手\n1 ７六歩(77)\n4 ３四歩(33)"),
        misnumbered
    );
    assert!(matches!(
        refusal("手合割：平手\n1 ７五歩(77)"),
        Refusal::ImportBadMove { line: 2, .. }
    ));
    assert!(matches!(
        refusal("手合割：平手\n1 ７六歩(77)\n2 なにか"),
        Refusal::ImportBadMove { line: 3, .. }
    ));
    assert!(matches!(
        refusal("手合割：その他\n1 ７六歩(77)"),
        Refusal::ImportBadLine { line: 1, .. }
    ));
    assert!(matches!(
        refusal("PI\nP+55XX\n+"),
        Refusal::ImportBadLine { line: 2, .. }
    ));
    assert!(matches!(
        refusal("[초차림 \"마마마\"]\n1. 79졸78"),
        Refusal::ImportBadLine { line: 1, .. }
    ));
}

#[test]
fn xiangqi_is_read_in_each_format_with_or_without_tags() {
    for text in [
        CHINESE,
        "1. 炮二平五 马8进7 2. 马二进三 0-1",
        "1. C2.5 H8+7 2. H2+3 0-1",
        "[Game \"Chinese Chess\"]\n[Format \"ICCS\"]\n1. H2-E2 H9-G7 2. H0-G2 0-1",
        "[Variant \"Xiangqi\"]\n1. Che3 Hg8 2. Hg3 0-1",
        "[Variant \"Xiangqi\"]\n1. h3e3 h10g8 2. h1g3 0-1",
    ] {
        assert_eq!(
            summary(&pasted(text)),
            ("xiangqi", "h3e3 h10g8 h1g3".into(), Some(Verdict::Black)),
            "{text}"
        );
    }
}

#[test]
fn only_a_tag_or_a_rank_settles_whether_a_record_is_in_iccs() {
    let tags = "[Variant \"Xiangqi\"]\n[FEN \"5k3/9/9/9/9/9/7R1/7C1/9/3K5 r\"]\n";
    assert!(matches!(
        refusal(&format!("{tags}1. h3e3")),
        Refusal::ImportBadMove { .. }
    ));
    let first_move = |rest| pasted(&format!("{tags}{rest}")).opening.moves.remove(0);
    assert_eq!(first_move("[Format \"ICCS\"]\n1. h3e3"), "h4e4");
    assert_eq!(first_move("1. h3e3 f9f8 2. d0d1"), "h4e4");
    assert_eq!(first_move("1. h3e3 f10f9"), "h3e3");
}

#[test]
fn gib_lists_both_formations_from_chos_left() {
    let games = all_games(Source::pasted(&GIB.repeat(2))).unwrap();
    assert_eq!(games.len(), 2);
    let moves = "hehe eheh e9e9 i4h4 a7b7 e2e2";
    assert_eq!(
        summary(&games[1]),
        ("janggi", moves.into(), Some(Verdict::Black))
    );

    let handicap = pasted("[판 \"차/4장/////4兵//4將/ 한 접장기\"]\n1. 45병44");
    assert_eq!(
        handicap.opening.start.as_deref(),
        Some("9/4k4/9/4p4/9/9/9/9/4K4/R8 b - - 0 1")
    );
}

#[test]
fn the_extension_names_the_encoding() {
    for (name, text, encoding) in [
        ("a.KIF", KIF, SHIFT_JIS),
        ("a.kifu", KIF, UTF_8),
        ("a.gib", GIB, EUC_KR),
    ] {
        assert_eq!(
            all_games(saved(name, text, encoding)).unwrap(),
            [pasted(text)],
            "{name}"
        );
    }
    let with_stray_bytes = [
        &EUC_KR.encode(GIB).0[..],
        b"\xff",
        &EUC_KR.encode(GIB).0,
        b"\x1a",
    ]
    .concat();
    let upload = read(Source::file("a.gib", &with_stray_bytes, None), None, 1).unwrap();
    assert_eq!((upload.count, upload.is_garbled), (2, false));
}

#[test]
fn moves_that_do_not_decode_are_refused_with_the_likely_encoding() {
    for (name, text, encoding, likely) in [
        ("a.pgn", CHINESE, GBK, &["gbk", "big5"][..]),
        ("a.pgn", CHINESE, BIG5, &["gbk", "big5"]),
        ("a.kif", KIF, UTF_8, &["utf-8"]),
        ("a.kifu", KIF, SHIFT_JIS, &["shift_jis"]),
        ("a.ki2", "▲７六歩 △３四歩", UTF_8, &["utf-8"]),
        ("a.gib", GIB, UTF_8, &["utf-8"]),
        ("a.txt", GIB, EUC_KR, &["euc-kr"]),
    ] {
        let likely = likely.iter().map(|&label| label.to_owned()).collect();
        assert_eq!(
            all_games(saved(name, text, encoding)),
            Err(Refusal::ImportWrongEncoding { likely }),
            "{name}"
        );
        let as_told = Source::file(name, &encoding.encode(text).0, Some(encoding));
        assert_eq!(all_games(as_told).unwrap(), [pasted(text)], "{name}");
    }
}
