//! The computer, hints, reviews and exercises.

use image::AnimationDecoder;

use super::*;
use crate::coach::{self, Coach};

impl Chat {
    pub fn next_thought(&mut self) -> Option<GameRecord> {
        let turn = self
            .club
            .computer_turns_after(true, 0)
            .unwrap()
            .into_iter()
            .next()?;
        self.club.game_to_think_about(turn.game).unwrap()
    }

    /// Lets the computer play one turn, and returns what was said.
    pub fn think(&mut self) -> String {
        let game = self.next_thought().expect("the computer is to move");
        said(
            &self
                .club
                .computer_moves(&game, &Coach::default().choose(&game).unwrap(), self.now)
                .unwrap(),
        )
    }

    pub fn play_out(&mut self, moves: &str) {
        for (notation, player) in moves.split(' ').zip(["ann", "bob"].into_iter().cycle()) {
            self.run(&format!("{player}: move {notation}"));
        }
    }
}

#[test]
fn one_message_tells_of_a_move_and_the_computers_answer_even_across_a_restart() {
    let mut chat = Chat::new();
    chat.refuses("ann: practice byte 9", "from 1 to 8");
    chat.expect("ann: practice byte 2", "⚪ ann vs ⚫ Sixtyfour (level 2)");
    assert!(chat.send("ann: move b2-c3").news.is_empty());
    chat.restart_after(days(1));
    let turn = chat.think();
    assert!(
        turn.contains("ann played b2-c3.\nSixtyfour (level 2) played")
            && turn.contains("@ann, your move"),
        "{turn}"
    );
    assert!(!chat.run("ann: resign").contains("Ratings"));
    chat.expect("ann: [rematch/1]", "Sixtyfour (level 2) is thinking");
}

#[test]
fn a_thought_that_was_overtaken_plays_nothing() {
    let mut chat = Chat::new();
    chat.run("ann: practice atoms; ann: move d4");
    let seen = chat.next_thought().unwrap();
    chat.expect("ann: takeback", "taken back");
    assert!(chat.next_thought().is_none());
    chat.run("ann: move d4");
    assert!(
        chat.club
            .computer_moves(&seen, "d5", chat.now)
            .unwrap()
            .is_empty()
    );
}

#[test]
fn the_engine_gives_no_help_with_a_game_between_people() {
    const MOVES: &str = "d4 d5 d6 d7 c3 b2 e3 f2 g1 c8";
    let mut chat = Chat::playing("atoms");
    chat.play_out(MOVES);
    chat.refuses("ann: hint", "only for games against the computer");
    chat.refuses("ann: review", "still being played");
    chat.place.community = "elsewhere".into();
    let import = |moves: &str| format!("cat: import atoms level:1 opponent:COMPUTER 1. {moves}");
    let reordered = "d4 d5 d6 d7 e3 f2 c3 b2 g1 c8";
    let mirrored = "e4 e5 e6 e7 f3 g2 d3 c2 b1 f8";
    for moves in [
        MOVES,
        &MOVES[..MOVES.len() - 3],
        &format!("{MOVES} a1"),
        reordered,
        mirrored,
    ] {
        chat.refuses(&import(moves), "people are playing now");
        chat.run(&format!("cat: import atoms 1. {moves}"));
        chat.refuses("cat: review", "people are playing now");
    }
    chat.run(&import("d4 d5"));

    // A practice game that a live one then walks into.
    chat.place.channel = "other".into();
    chat.run("ann: challenge atoms @bob white; bob: accept");
    chat.play_out("d4 d5");
    chat.place.channel = "games".into();
    chat.refuses("cat: hint", "people are playing now");
    chat.place.community = "club".into();
    chat.run("ann: resign");
    chat.place.community = "elsewhere".into();
    chat.run(&import(MOVES));
}

#[test]
fn practice_with_no_level_follows_the_players_results() {
    let mut chat = Chat::new();
    let mut play = |command: &str, level: u32, result: &str| {
        let id = chat.send(&format!("ann: {command}")).reply.about.unwrap();
        assert_eq!(chat.game(id.0).level(), Level::new(level), "game {id}");
        chat.run("ann: move b2-c3");
        let game = chat.game(id.0);
        let reply = game.replay().unwrap().moves().remove(0).notation;
        chat.club.computer_moves(&game, &reply, chat.now).unwrap();
        chat.run(&format!("mod: admin end {id} result:{result}"));
    };
    play("practice byte", 1, "black");
    play("practice byte", 1, "white");
    play("practice byte", 2, "draw");
    play("practice byte 8", 8, "black");
    play("practice byte", 2, "white");
    play("practice byte 6", 6, "white");
    play("practice byte", 7, "black");
    play("practice byte", 6, "black");
    let chess = chat.run("ann: practice chess");
    assert_has(&chess, "At level 1 my own engine is roughly");
    assert_has(&chess, "Stockfish's UCI_Elo scale");
}

#[test]
fn a_hint_and_a_review_find_the_missed_win() {
    let mut chat = Chat::new();
    chat.run(
        "ann: import opponent:COMPUTER [Variant \"gounki\"] \
         [FEN \"7s/2R5/8/8/8/8/5r2/8 b\"] [Black \"ann\"]",
    );
    let hint = chat.run("ann: hint");
    assert!(hint.contains("I would play f2-"), "{hint}");

    chat.run("ann: import [Variant \"gounki\"] [FEN \"2R4s/8/8/8/8/8/S7/5r2 w\"] 1. a2-a3 f1-out");
    chat.expect(
        "ann: review",
        "1. Move 1: White played a2-a3, and their chances fell from 100% to 0%. \
         That allows f1-out, which wins at once. Better was c8-out, which wins at once.",
    );
}

#[test]
fn a_replay_has_a_frame_for_each_position_and_stays_small() {
    let frames = |game: GameRecord| {
        let file = shown(&Notice::new(
            game.mover().place.clone(),
            Event::Replay(game),
        ))
        .attachment()
        .unwrap();
        let decoder =
            image::codecs::gif::GifDecoder::new(std::io::Cursor::new(file.bytes.clone())).unwrap();
        (file.bytes.len(), decoder.into_frames())
    };
    let kind = Kind::from_id("isotopes").unwrap();
    let long_game = |seed| {
        let (mut game, mut board, mut rng) =
            (new_game(kind), kind.start(), fastrand::Rng::with_seed(seed));
        while board.plies() < 100 {
            game.moves.push(rng.choice(board.moves())?.notation);
            board.play(game.moves.last()?).unwrap();
        }
        Some(game)
    };
    let mut game = (0..).find_map(long_game).unwrap();
    assert!(frames(game.clone()).0 < 2_000_000);

    game.moves.truncate(4);
    let last = Notice::new(
        game.mover().place.clone(),
        Event::Board {
            game: game.clone(),
            viewer: None,
        },
    );
    let last = image::load_from_memory(&shown(&last).attachment().unwrap().bytes).unwrap();
    let film = frames(game).1.collect_frames().unwrap();
    let board_of = |picture: &image::RgbaImage| {
        image::imageops::crop_imm(picture, 40, 90, 640, 640).to_image()
    };
    assert!(film.len() == 5 && board_of(film[4].buffer()) == board_of(&last.into_rgba8()));
}

#[test]
fn every_lesson_is_shown_and_solved_in_every_language() {
    for language in ["en", "pl"] {
        let mut chat = Chat::new();
        chat.run(&format!("ann: settings language:{language}"));
        for kind in Kind::all() {
            for number in 1..=coach::lesson_count(kind) {
                let exercise = Exercise::lesson(kind, number);
                let asked = chat.send(&format!("ann: learn {}", kind.id())).reply;
                assert_eq!(asked.event, Event::Exercise(exercise, Stage::Asking(None)));
                let solved = chat
                    .send(&format!(
                        "ann: move {}",
                        coach::lesson(kind, number).unwrap().answers[0]
                    ))
                    .reply;
                assert!(
                    matches!(solved.event, Event::Exercise(_, Stage::Solved(_)))
                        && shown(&asked).picture.is_some()
                        && shown(&solved).picture.is_some()
                );
            }
        }
    }
}

#[test]
fn a_move_is_never_played_in_a_game_when_it_may_be_meant_for_a_lesson() {
    let mut chat = Chat::playing("byte");
    chat.run("ann: learn byte 3");
    chat.refuses("ann: move d4-e5", "use /answer");
    chat.refuses("ann: answer d4-c3", "can only merge");
    chat.expect("ann: answer d4:3-e5", "legal, but it is not the one");
    chat.expect("ann: answer", "The answer is d4-e5.");
    chat.expect("ann: move d4-e5", "game #1");
}

#[test]
fn a_daily_puzzle_comes_each_morning_until_it_is_turned_off() {
    let mut chat = Chat::new();
    chat.run("mod: settings tz:Warsaw; mod: settings puzzle:on");
    let news = chat.pass(days(2));
    let times: Vec<String> = news
        .iter()
        .map(|(at, _)| at.strftime("%d %H").to_string())
        .collect();
    assert_eq!(times, ["01 12", "02 08", "03 08"]);
    let kinds = news
        .iter()
        .filter_map(|(_, notice)| notice.event.exercise().map(|(exercise, _)| exercise.kind));
    assert_eq!(kinds.collect::<std::collections::HashSet<_>>().len(), 3);
    chat.run("mod: settings puzzle:off");
    assert_eq!(chat.wait("3d"), "");
}

#[test]
fn a_daily_puzzle_keeps_its_hour_in_its_zone_whatever_the_bots_clock_does() {
    let mut chat = Chat::new();
    let hours = |chat: &mut Chat| -> Vec<String> {
        chat.pass(days(2))
            .iter()
            .map(|(at, _)| at.strftime("%H:%M").to_string())
            .collect()
    };
    chat.expect(
        "mod: settings timezone:Asia/Tokyo puzzle:on",
        "at 09:00 in Asia/Tokyo",
    );
    assert_eq!(hours(&mut chat), ["12:00", "00:00", "00:00"]);
    chat.restart_after(SignedDuration::from_mins(200));
    chat.run("mod: settings puzzle:on");
    assert_eq!(hours(&mut chat), ["00:00", "00:00"]);
    chat.restart_after(days(365));
    chat.restart_after(days(-365));
    assert_eq!(hours(&mut chat), ["00:00", "00:00"]);
}

#[test]
fn a_review_is_worked_out_once_for_all_its_buttons() {
    let mut chat = Chat::new();
    let coach = Coach::default();
    chat.run("ann: import [Variant \"gounki\"] [FEN \"2R4s/8/8/8/8/8/S7/5r2 w\"] 1. a2-a3 f1-out");
    let [mut whole, mut point] =
        ["ann: review", "bob: [review/1/1]"].map(|line| chat.send(line).reply.event);
    let Event::Review { game, .. } = whole.clone() else {
        panic!()
    };
    assert!(!coach.recall(&mut whole));
    coach.complete(&mut whole).unwrap();
    assert!(coach.recall(&mut point));
    assert!(said([&Notice::new(chat.place, point)]).contains("Better was c8-out"));
    assert!(!coach.recall(&mut Event::Review {
        game,
        withheld: vec![0],
        side: None,
        page: ReviewPage::Overview,
        analysis: None
    }));
}
