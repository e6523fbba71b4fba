//! Button ids, as they are written and read.

use super::*;
use crate::model::{LichessId, LinePlace, Period, Source};

const GAME: GameId = GameId(12);

#[track_caller]
fn assert_id(id: &str, tap: Tap) {
    assert_eq!(tap.to_string(), id);
    assert_eq!(Tap::parse(id), Ok(tap));
}

/// Messages that were sent long ago hold these ids.
#[test]
fn button_ids_keep_their_meaning() {
    let byte = Kind::from_id("byte").unwrap();
    let c3 = Square::new(2, 2);
    let notation = || "c3*d4,out".to_owned();

    assert_id("accept/12", Tap::Accept(GAME));
    assert_id("decline/12", Tap::Decline(GAME));
    assert_id("cancel/12", Tap::Cancel(GAME));
    assert_id("rematch/12", Tap::Rematch(GAME));
    assert_id("rules/byte", Tap::Rules(byte));
    assert_id("pick/12/0", Tap::Pick(GAME, 0));
    assert_id("pick/12/3", Tap::Pick(GAME, 3));
    assert_id("piece/12/3/c3", Tap::Piece(GAME, 3, c3));
    assert_id("piece/12/3/j10", Tap::Piece(GAME, 3, Square::new(9, 9)));
    assert_id("preview/12/3/c3*d4,out", Tap::Preview(GAME, 3, notation()));
    assert_id("play/12/3/c3*d4,out", Tap::Play(GAME, 3, notation()));
    assert_id("forget", Tap::Forget);
    assert_id("hint/12", Tap::Hint(GAME));
    assert_id("replay/12", Tap::Replay(GAME));
    assert_id("review/12/0", Tap::Review(GAME, None));
    assert_id("review/12/2", Tap::Review(GAME, Some(2)));
    assert_id("practice/byte", Tap::Practice(byte));
    assert_id("puzzle/byte", Tap::Puzzle(byte));

    let answer = |offer, number, agrees| Tap::AnswerOffer(GAME, offer, number, agrees);
    assert_id("offer/12/draw/2/yes", answer(Offer::Draw, 2, true));
    assert_id("offer/12/takeback/1/no", answer(Offer::Takeback, 1, false));
    assert_id("draw/12", Tap::AcceptDraw(GAME));
    assert_id("refuse/12", Tap::DeclineOffer(GAME));
    assert_id("takeback/12/3", Tap::AcceptTakeback(GAME, 3));

    let monthly = LeaderboardPage {
        kind: None,
        period: Period::ThisMonth,
        scope: Scope::Here,
        number: 2,
    };
    let all_time = LeaderboardPage {
        kind: Some(byte),
        period: Period::AllTime,
        scope: Scope::Here,
        number: 1,
    };
    assert_id("page/all/month/2", Tap::Page(monthly));
    assert_id(
        "page/all/ever/1/global",
        Tap::Page(LeaderboardPage::first(Scope::Global)),
    );
    assert_id("invite/byte", Tap::Invite(byte));
    assert_id("seek/byte", Tap::Seek(byte));
    assert_id("lobby", Tap::Lobby);
    assert_id("unblock/7", Tap::Unblock(PlayerId(7)));
    assert_id("page/byte/ever/1", Tap::Page(all_time));

    let lesson = Exercise::lesson(byte, 3);
    let puzzle = Exercise::mined(byte, 3);
    assert_id("study/lesson/byte/3/", Tap::Study(lesson, None));
    assert_id("study/lesson/byte/3/c3", Tap::Study(lesson, Some(c3)));
    assert_id("answer/puzzle/byte/3/", Tap::Answer(puzzle, None));
    let attempt = Tap::Answer(puzzle, Some(notation()));
    assert_id("answer/puzzle/byte/3/c3*d4,out", attempt);
}

#[test]
fn the_ids_of_a_clubs_buttons_keep_their_meaning() {
    use TournamentButton::*;
    let byte = Kind::from_id("byte").unwrap();
    let cup = TournamentId(3);

    assert_id("tournaments", Tap::Tournaments);
    assert_id("standings/3/2", Tap::Standings(cup, 2));
    for (word, button) in [
        ("join", Join),
        ("leave", Leave),
        ("confirm-leaving", ConfirmLeaving),
        ("start", Start),
        ("standings", Standings),
        ("cancel", Cancel),
        ("export", Export),
        ("trf", Trf),
    ] {
        assert_id(
            &format!("tournament/3/{word}"),
            Tap::Tournament(cup, button),
        );
    }
    assert_id("ladder/byte/0", Tap::Ladder(byte, None));
    assert_id("ladder/byte/2", Tap::Ladder(byte, Some(2)));
    assert_id("ladder-join/byte", Tap::JoinLadder(byte));
    assert_id("ladder-challenge/byte", Tap::ClimbLadder(byte));
    assert_id("watch", Tap::Watch);

    let history = HistoryPage {
        player: Some(crate::model::PlayerId(7)),
        kind: Some(byte),
        number: 2,
    };
    assert_id("history/7/byte/2", Tap::History(history));
    let january = LeaderboardPage {
        kind: None,
        period: Period::month(2027, 1).unwrap(),
        scope: Scope::Here,
        number: 1,
    };
    assert_id("page/all/2027-01/1", Tap::Page(january));
}

#[test]
fn an_id_that_the_bot_would_not_write_is_refused() {
    for id in [
        "",
        "pick/12",
        "pick/12/3/4",
        "pick/12/-3",
        "pick/twelve/3",
        "forget/",
        "review/12/00",
        "rules/all",
        "offer/12/draw/2/maybe",
        "page/all/week/1",
        "teleport/12",
    ] {
        assert_eq!(Tap::parse(id), Err(Refusal::UnknownButton), "{id}");
    }
}

#[test]
fn every_games_moves_fit_in_an_id() {
    let mut rng = fastrand::Rng::with_seed(1);
    for kind in Kind::all() {
        let mut board = kind.start();
        for turn in 0..60 {
            let Some(chosen) = rng.choice(board.moves()) else {
                break;
            };
            board.play(&chosen.notation).unwrap();
            let tap = Tap::Play(GAME, turn, chosen.notation);
            assert_eq!(Tap::parse(&tap.to_string()), Ok(tap));
        }
    }
}

#[test]
fn a_piece_in_hand_goes_by_its_capital_letter() {
    assert_eq!(Tap::parse("hand/12/3/P"), Ok(Tap::Hand(GAME, 3, 'P')));
    for piece in ["", "p", "PP", "+P", "歩", "P/P"] {
        assert!(
            Tap::parse(&format!("hand/12/3/{piece}")).is_err(),
            "{piece}"
        );
    }
}

#[test]
fn an_id_can_name_a_month_or_a_year() {
    let page = |period: Option<Period>| {
        Tap::Page(LeaderboardPage {
            kind: None,
            period: period.unwrap(),
            scope: Scope::Here,
            number: 2,
        })
    };
    assert_id("page/all/2027-01/2", page(Period::month(2027, 1)));
    assert_id("page/all/1999-12/2", page(Period::month(1999, 12)));
    assert_id("page/all/2027/2", page(Period::year(2027)));
    for month in [
        "",
        "02027",
        "2027-1",
        "27-01",
        "2027-00",
        "2027-13",
        "2027-01-01",
        "-2027-01",
        "+2027-01",
        "12027-01",
    ] {
        let id = format!("page/all/{month}/2");
        assert_eq!(Tap::from_id(&id), None, "{id}");
    }
}

#[test]
fn the_ids_of_a_coachs_buttons_keep_their_meaning() {
    let shogi = Kind::from_id("shogi").unwrap();
    let lichess = Exercise::lichess(LichessId::read("00sHx").unwrap());
    let under_way = Exercise {
        reached: LinePlace { line: 1, plies: 4 },
        ..Exercise::mined(shogi, 3)
    };
    let retry = Exercise::new(
        shogi,
        Source::Retry {
            game: GAME,
            number: 7,
        },
    );
    assert_id("study/lichess/00sHx/", Tap::Study(lichess, None));
    assert_id(
        "study-hand/puzzle/shogi/3/at/1/4/P",
        Tap::StudyHand(under_way, 'P'),
    );
    assert_id("answer/retry/shogi/12/7/", Tap::Answer(retry, None));
    assert_id("step/12/7", Tap::ReviewMove(GAME, 7));
    for id in [
        "study/lichess//",
        "study/lichess/żółw/",
        "study/puzzle/shogi/3/at/0/0/",
    ] {
        assert_eq!(Tap::from_id(id), None, "{id}");
    }
}
