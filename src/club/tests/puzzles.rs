//! Puzzles: playing them out, ratings, the daily one, and Lichess's.

use tempfile::TempDir;

use super::*;
use crate::coach;

const LICHESS_ROWS: &str = "\
PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
mate1,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1,a7a6 d1d8,600,80,90,10,mateIn1 backRankMate,,
Fork2,r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1200,80,90,10,fork short,,
rook4,4k3/7p/8/8/8/8/8/4K2R b K - 0 1,h7h6 e1h1,100,80,90,10,castling,,
hard3,q3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,2500,80,90,10,fork short,,
";
const BEFORE_THE_FORK: &str = "[FEN \"r3k3/8/7p/3N4/8/8/7P/4K3 w - - 0 2\"]";

fn with_lichess() -> (Chat, TempDir) {
    let folder = TempDir::new().unwrap();
    let (file, database) = (
        folder.path().join("rows.csv"),
        folder.path().join("club.db"),
    );
    std::fs::write(&file, LICHESS_ROWS).unwrap();
    let chat = Chat {
        club: Club::new(Store::open(&database).unwrap(), Default::default()),
        ..Chat::new()
    };
    coach::lichess::import(&file, &database).unwrap();
    (chat, folder)
}

impl Chat {
    fn puzzle_after(&mut self, line: &str) -> PuzzleTry {
        match self.send(line).reply.event {
            Event::Puzzle(attempt) => *attempt,
            other => panic!("{line}: {other:?}"),
        }
    }

    /// Asks for a puzzle and plays its line out. Returns all that the last move caused.
    fn solve(&mut self, player: &str, command: &str) -> String {
        let mut attempt = self.puzzle_after(&format!("{player}: {command}"));
        loop {
            let (_, rest) = attempt.played_and_rest();
            let right = attempt.board().unwrap().legal_move(&rest[0]).unwrap();
            let answer = Command::Answer(None, Some(right.to_type().to_owned()));
            let response = self.submit(&self.request(player, Ok(answer)));
            match &response.reply.event {
                Event::Puzzle(next) if next.stage == Stage::Asking(None) => attempt = *next.clone(),
                _ => return said([&response.reply].into_iter().chain(&response.news)),
            }
        }
    }
}

#[test]
fn a_puzzle_of_every_game_is_played_out_in_every_language() {
    for (language, praise) in [("en", "Yes, "), ("pl", "Tak, ")] {
        let mut chat = Chat::new();
        chat.run(&format!("ann: settings language:{language}"));
        for kind in Kind::all() {
            assert_has(&chat.solve("ann", &format!("puzzle {}", kind.id())), praise);
        }
    }
}

#[test]
fn a_right_move_is_answered_and_a_wrong_one_refuted() {
    let (mut chat, _folder) = with_lichess();
    chat.expect(
        "ann: puzzle chess lichess:Fork2",
        "Find the best move for White",
    );
    chat.refuses("ann: move Ke3", "e3");
    chat.expect(
        "ann: move Nc7+",
        "Right so far: Nc7+ is answered with Kd7. Find the next move.",
    );
    let missed = chat.run("ann: move h3");
    assert_has(&missed, "h3 is not the move. That allows Kxc7");
    assert_has(&missed, "Streak: 0");
    assert_has(&missed, "From Lichess's open database.");

    let second_try = chat.run("ann: move Nxa8");
    assert_has(&second_try, "Yes, Nxa8.\nThemes: fork, short.");
    assert_has(&second_try, "lichess.org/training/Fork2");
    assert!(!second_try.contains("rating"), "{second_try}");
}

#[test]
fn any_mate_ends_a_lichess_puzzle() {
    let (mut chat, _folder) = with_lichess();
    chat.expect("ann: puzzle lichess:mate1; ann: move Rc8", "Yes, Rc8#.");
}

#[test]
fn castling_is_right_however_the_file_spelt_it() {
    let (mut chat, _folder) = with_lichess();
    chat.expect("ann: puzzle lichess:rook4; ann: move O-O", "Yes, O-O.");
}

#[test]
fn first_tries_move_the_rating_and_the_streak() {
    let mut chat = Chat::on(Platform::Discord);
    let rating = |chat: &mut Chat| {
        let rows = chat
            .club
            .store()
            .rows("SELECT CAST(rating AS INTEGER) FROM puzzle_ratings");
        rows[0]
            .trim_matches(|sign: char| !sign.is_ascii_digit())
            .parse::<u32>()
            .unwrap()
    };
    assert_has(&chat.solve("ann", "puzzle byte 1"), "Streak: 1 (best 1).");
    assert_has(&chat.solve("ann", "puzzle byte 2"), "Streak: 2 (best 2).");
    let after_two = rating(&mut chat);
    assert!(after_two > 1200);
    assert!(!chat.solve("ann", "puzzle byte 2").contains("Streak"));
    assert_eq!(rating(&mut chat), after_two);

    chat.expect("ann: puzzle byte 3; ann: answer", "Streak: 0 (best 2).");
    assert!(rating(&mut chat) < after_two);
    chat.expect("bob: profile @ann", "2 of 3 solved · streak 0");
    let Event::Data(export) = chat
        .at(private_chat("ann"))
        .send("ann: export all")
        .reply
        .event
    else {
        panic!()
    };
    assert_has(&export, "\"byte 3\": false");
    chat.run("ann: forget-me confirm");
    assert!(
        chat.club
            .store()
            .rows("SELECT * FROM puzzle_results")
            .is_empty()
    );
    assert!(
        chat.club
            .store()
            .rows("SELECT * FROM puzzle_ratings")
            .is_empty()
    );
}

#[test]
fn the_next_puzzle_is_new_and_near_the_players_rating() {
    let mut chat = Chat::new();
    let mut seen = std::collections::HashSet::new();
    let mut difficulties = Vec::new();
    for _ in 0..6 {
        let attempt = chat.puzzle_after("ann: puzzle atoms");
        assert!(seen.insert(attempt.exercise.result_key()));
        difficulties.push(attempt.puzzle.rating.unwrap());
        chat.run("ann: answer");
    }
    assert!(difficulties[0].abs_diff(1200) < 150, "{difficulties:?}");
    assert!(difficulties[5] < 900, "{difficulties:?}");
    assert_eq!(chat.puzzle_after("ann: puzzle").exercise.kind.id(), "atoms");
}

#[test]
fn lichess_puzzles_are_picked_by_rating_theme_or_id() {
    let (mut chat, _folder) = with_lichess();
    chat.expect("ann: puzzle chess", "Chess puzzle Fork2 · rated 1200");
    chat.expect("ann: puzzle chess rating:2400", "hard3");
    chat.expect("ann: puzzle chess Back Rank mate", "mate1");
    chat.expect("ann: puzzle theme:FORK rating:3000", "hard3");
    chat.expect(
        "ann: puzzle lichess:https://lichess.org/training/mate1",
        "mate1",
    );
    chat.expect("ann: puzzle lichess.org/training/hard3?theme=fork", "hard3");
    chat.expect("ann: puzzle chess Fork2", "Fork2");
    chat.refuses("ann: puzzle chess frok", "Did you mean fork?");
    chat.expect("ann: puzzle byte 8", "Byte puzzle 8 ");
    chat.expect("ann: puzzle chess 7", "Chess puzzle 7");
    chat.refuses("ann: puzzle lichess:fork2", "its capitals matter");
    chat.refuses("ann: puzzle theme:frok", "Did you mean fork?");
    chat.refuses("ann: puzzle byte theme:fork", "Only chess puzzles");

    let mut without = Chat::new();
    without.expect("ann: puzzle chess", "against any defence");
    without.refuses("ann: puzzle chess fork", "have not been imported");
    without.refuses("ann: puzzle lichess:Fork2", "have not been imported");
}

#[test]
fn a_button_into_the_middle_of_a_puzzle_earns_nothing() {
    let (mut chat, _folder) = with_lichess();
    let shortcut = chat.run("eve: [answer/lichess/Fork2/at/0/2/c7a8]");
    assert!(
        shortcut.contains("Yes") && !shortcut.contains("rating"),
        "{shortcut}"
    );
    for place in ["at/1/2", "at/0/1", "at/0/4"] {
        chat.refuses(&format!("eve: [study/lichess/Fork2/{place}/]"), "button");
    }
}

#[test]
fn a_puzzle_gives_no_help_with_a_running_game() {
    let (mut chat, _folder) = with_lichess();
    chat.run("cat: puzzle lichess:Fork2");
    chat.run(&format!(
        "ann: import opponent:@bob white {BEFORE_THE_FORK}; bob: accept"
    ));
    for line in [
        "ann: puzzle lichess:Fork2",
        "cat: answer",
        "cat: answer Nc7",
    ] {
        chat.refuses(line, "people are playing now");
    }
    chat.expect("cat: puzzle chess fork", "hard3");
    chat.run("ann: resign; cat: puzzle lichess:Fork2");
}

#[test]
fn a_wrong_move_into_a_running_game_gets_no_refutation() {
    let (mut chat, _folder) = with_lichess();
    let after_h3 = "[FEN \"r3k3/8/7p/3N4/8/7P/8/4K3 b - - 0 2\"]";
    chat.run(&format!(
        "ann: import opponent:@bob black {after_h3}; bob: accept"
    ));
    chat.run("ann: puzzle lichess:Fork2");
    chat.refuses("ann: answer h3", "people are playing now");
}

#[test]
fn a_lesson_is_shut_only_to_those_who_are_playing_its_position() {
    let mut chat = Chat::new();
    let position = coach::lesson(Kind::from_id("gounki").unwrap(), 1)
        .unwrap()
        .board
        .position_text();
    chat.run(&format!(
        "ann: import opponent:@bob white [Variant \"gounki\"] [FEN \"{position}\"]; bob: accept"
    ));
    chat.refuses("ann: learn gounki", "people are playing now");
    chat.run("cat: learn gounki");
}

#[test]
fn the_channel_hears_once_of_each_who_solves_the_daily_puzzle_unaided() {
    let mut chat = Chat::new();
    chat.run("mod: settings puzzle:on puzzle-game:byte");
    let posted = chat.pass(SignedDuration::from_mins(1));
    let (daily, _) = posted[0].1.event.exercise().unwrap();
    let open = format!("[{}]", Tap::Study(daily, None));

    assert_has(
        &chat.solve("ann", &open),
        "Today's Byte puzzle has been solved by ann.",
    );
    chat.run(&format!("bob: {open}; bob: answer"));
    for player in ["ann", "bob"] {
        assert!(!chat.solve(player, &open).contains("Today's"));
    }
    assert_has(&chat.solve("cat", &open), "solved by ann, cat.");

    chat.run("bob: forget-me confirm");
    assert!(!chat.solve("bob", &open).contains("Today's"));

    let news = (3..=20).map(|number| chat.solve(&format!("p{number}"), &open));
    let news = Vec::from_iter(news.filter(|said| said.contains("Today's")));
    assert_eq!(news.len(), 9);
    assert_has(&news[8], "p19, p20, and by 10 before them.");
}

#[test]
fn a_drop_is_chosen_by_buttons() {
    let mut chat = Chat::new();
    let shogi = Kind::from_id("shogi").unwrap();
    let is_drop = |&number: &u32| coach::lesson(shogi, number).unwrap().answers[0].contains('@');
    let number = (1..).find(is_drop).unwrap();
    let answer = coach::lesson(shogi, number).unwrap().answers[0];
    let mut press = |command: &str, wanted: &dyn Fn(&Tap) -> bool| {
        let options = shown(&chat.send(&format!("ann: {command}")).reply).options;
        format!(
            "[{}]",
            options
                .iter()
                .find(|option| wanted(&option.tap))
                .unwrap()
                .tap
        )
    };
    let hand = press(
        &format!("learn shogi {number}"),
        &|tap| matches!(tap, Tap::StudyHand(_, letter) if answer.starts_with(*letter)),
    );
    let drop = press(
        &hand,
        &|tap| matches!(tap, Tap::Answer(_, Some(typed)) if typed == answer),
    );
    chat.expect(&format!("ann: {drop}"), "Yes");
}
