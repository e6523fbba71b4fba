//! The computer as opponent and coach.

use super::*;

#[test]
fn a_game_against_the_bot_ends_with_a_replay_and_a_review() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    ann.slash(
        "challenge",
        json!({"game": "gounki", "opponent": stand_in::user(stand_in::BOT, "Sixtyfour"), "side": "white"}),
    );
    let mut turn = ann.message(0);
    let mut index = 0;
    while turn.text().contains("your move") {
        assert_eq!(turn.pings(), [ann.id]);
        ann.slash(
            "move",
            json!({"move": ann.autocomplete("move", "move", "")[0]}),
        );
        index += 1;
        turn = ann.message(index);
    }
    assert_says(&turn, " wins**");
    assert!(
        ann.tap(&turn, "Replay")
            .file
            .unwrap()
            .starts_with(b"GIF89a")
    );
    let review = ann.tap(&turn, "Review");
    assert_privately_says(&review, "Better was");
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
    let missed = ann.tap(&ann.tap(&lesson, "d3 ●"), "d3-c4");
    assert_privately_says(&missed, "not the one");
    let solved = ann.tap(&ann.tap(&missed, "d3 ●"), "d3-e4 · capture");
    assert_privately_says(&ann.tap(&solved, "Next"), "step 2 of 7");
    assert_says(
        &ann.tap(&ann.slash("puzzle", NOTHING), "Show the answer"),
        "It could go on",
    );
}
