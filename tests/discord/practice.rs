//! The computer as opponent and coach.

use super::*;

#[test]
fn a_game_against_the_bot_ends_with_a_replay_and_a_review() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    let computer = stand_in::user(stand_in::BOT, "Sixtyfour");
    let first = ann.slash(
        "challenge",
        json!({"game": "gounki", "opponent": computer, "side": "white"}),
    );
    let mut turn = first.clone();
    let mut rng = fastrand::Rng::with_seed(1);
    while turn.text().contains("your move") {
        assert!(turn.is_private() && turn.pings().is_empty());
        let (answer, _) = move_by_taps(ann, &turn, &mut rng);
        turn = ann.once(&answer, |now| !now.text().contains("is thinking"));
    }
    assert_eq!(turn.id, first.id);
    assert_eq!(
        ann.visible(&discord.state()).len(),
        1,
        "the whole game was one message"
    );
    assert_says(&turn, " wins**");
    assert!(
        ann.tap(&turn, "Replay")
            .file
            .unwrap()
            .starts_with(b"GIF89a")
    );
    let review = ann.tap(&turn, "Review");
    assert_privately_says(&review, "Better was");
    let mistake = ann.tap(&review, "1");
    assert_privately_says(&mistake, "you played");
    assert_privately_says(&ann.tap(&mistake, "Retry"), "Find the best move");
    assert!(image::load_from_memory(&review.file.unwrap()).is_ok());
}

#[test]
fn a_person_is_answered_while_fifty_games_wait_for_the_computer_and_a_restart_resumes_them() {
    let (discord, mut bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    for id in 100..150 {
        Member {
            id,
            channel: 60,
            ..ann
        }
        .slash(
            "practice",
            json!({"game": "byte10", "level": 8, "side": "black"}),
        );
    }
    let sent = ann.send_slash("move", json!({"move": "d4"}));
    assert_says(&ann.answer_to(&sent), "You played");
    assert_says(&ann.message(2), "played `d4`");
    let thinking = |bot: &Bot| {
        bot.database()
            .query_row("SELECT count(*) FROM thoughts", (), |row| {
                row.get::<_, u32>(0)
            })
            .unwrap()
    };
    bot.kill();
    let before = thinking(&bot);
    assert!(
        before > 10,
        "the person did not wait for the computer's queue"
    );
    bot.start(&discord);
    discord.wait_until("the computer to go on", |_| thinking(&bot) < before);
}

#[test]
fn a_lesson_is_done_by_tapping() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    let lesson = ann.slash("learn", json!({"game": "gounki"}));
    let missed = ann.tap(&ann.tap(&lesson, "d3 ●"), "c4");
    assert_privately_says(&missed, "not the one");
    let solved = ann.tap(&ann.tap(&missed, "d3 ●"), "e4 · capture");
    assert_privately_says(&ann.tap(&solved, "Next"), "step 2 of 7");
    assert_says(
        &ann.tap(&ann.slash("puzzle", NOTHING), "Show the answer"),
        "It could go on",
    );
}

#[test]
fn puzzles_that_are_imported_while_the_bot_runs_are_solved_by_tapping() {
    let (discord, bot) = running();
    let (ann, _) = friends(&discord);
    let file = bot.file("puzzles.csv");
    let rows = "PuzzleId,FEN,Moves,Rating,Themes\n\
                Fork2,r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1200,fork";
    std::fs::write(&file, rows).unwrap();
    let import = bot.run(&["puzzles", "import", file.to_str().unwrap()], "");
    assert!(import.status.success(), "{import:?}");

    assert_eq!(ann.autocomplete("puzzle", "theme", "for"), [json!("fork")]);
    let puzzle = ann.slash("puzzle", json!({"game": "chess", "theme": "fork"}));
    let answered = ann.tap(&ann.tap(&puzzle, "d5 ♘"), "c7");
    let solved = ann.tap(&ann.tap(&answered, "c7 ♘"), "a8 · capture");
    assert_privately_says(&solved, "Your puzzle rating");
    assert_eq!(solved.id, puzzle.id);
}

#[test]
fn a_new_practice_board_removes_the_old_but_a_refusal_does_not() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    let first = ann.slash("practice", json!({"game": "chess", "level": 1}));
    assert_says(&ann.slash("move", json!({"move": "e5"})), "can reach e5");
    assert_eq!(ann.visible(&discord.state()).len(), 2);
    let second = ann.slash("move", json!({"move": "e4"}));
    let answered = ann.once(&second, |now| now.text().contains("(level 1) played"));
    assert_says(&answered, "ann played `e4`");
    ann.once(&first, |now| now.deleted);
    discord.wait_until("the refusal to go", |state| ann.visible(state).len() == 1);
}
