//! Nothing is lost and nothing happens twice, whatever fails.

use stand_in::callback_type::{DEFERRED_MESSAGE, DEFERRED_UPDATE};
use stand_in::{Fault, Hangup};

use super::*;

/// The moves that the channel was told of, in order, once it has been told of `last`.
fn announced(reader: Member, last: &str) -> String {
    reader.discord.wait_for(last, |state| {
        let messages = state.messages.iter();
        let here = messages.filter(|message| message.channel == reader.channel);
        let moves: Vec<&str> = here.filter_map(move_played).collect();
        moves.contains(&last).then(|| moves.join(" "))
    })
}

fn move_played(message: &Message) -> Option<&str> {
    let (_, rest) = message.text().split_once(" played `")?;
    rest.split('`').next()
}

#[test]
fn rate_limits_and_server_errors_delay_turns_but_keep_their_order() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    discord.inject(
        POST,
        Fault::RateLimit {
            seconds: 0.4,
            global: false,
        },
        1,
    );
    discord.inject(POST, Fault::Refuse(503, 0), 1);
    discord.inject(
        POST,
        Fault::RateLimit {
            seconds: 0.4,
            global: true,
        },
        1,
    );
    discord.inject(POST, Fault::LoseAnswer, 1);
    discord.inject("POST /interactions", Fault::Refuse(500, 0), 1);
    play(ann, "d4");
    play(bob, "d5");
    play(ann, "d6");
    assert_eq!(announced(ann, "d6"), "d4 d5 d6");
}

#[test]
fn a_stuck_channel_holds_up_no_other() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    discord.inject(POST, Fault::Hang, 1);
    ann.slash("challenge", json!({"game": "byte"}));
    assert_says(
        &start_game(
            Member { channel: 51, ..ann },
            Member { channel: 51, ..bob },
            "atoms",
        ),
        "your move",
    );
}

#[test]
fn a_lost_permission_is_not_retried_and_the_game_survives() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    discord.inject(POST, Fault::Refuse(403, 50013), 1);
    play(ann, "d4");
    discord.wait_until("the refusal", |_| bot.log().contains("can no longer post"));
    assert_says(&bob.direct().message(0), "its clocks are stopped");
    play(bob, "d5");
    assert_eq!(announced(ann, "d5"), "d5");
    assert_says(&ann.message(2), "goes on here");
    assert_eq!(discord.state().count_requests(POST), 5);
    assert_eq!(stored_moves(&bot), "d4 d5");
}

#[test]
fn an_archived_thread_is_opened_again() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    let [ann, bob] = [ann, bob].map(|member| Member {
        parent: Some(40),
        ..member
    });
    start_game(ann, bob, "atoms");
    discord.inject(POST, Fault::Refuse(400, 50083), 1);
    play(ann, "d4");
    assert_eq!(announced(ann, "d4"), "d4");
}

#[test]
fn a_dropped_gateway_is_resumed_with_the_events_it_missed() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    for (how, player, notation) in [(Hangup::Drop, ann, "d4"), (Hangup::Close(4000), bob, "d5")] {
        discord.state().hang_up(how);
        play(player, notation);
    }
    let state = discord.state();
    assert_eq!(state.resumes, 2);
    assert_eq!(state.identifies.len(), 1);
}

#[test]
fn a_dead_session_is_identified_again() {
    for code in [4003, 4007, 4009] {
        let (discord, _bot) = running();
        discord.state().hang_up(Hangup::Close(code));
        discord.wait_until("a second identify", |state| state.identifies.len() == 2);
        assert_says(&friends(&discord).0.slash("games", NOTHING), "no games");
    }
}

#[test]
fn a_slow_database_is_answered_by_deferring() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    let picker = ann.tap(&start_game(ann, bob, "atoms"), "Column d");
    let database = bot.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    let tap = ann.send_tap(&picker, "d4");
    let command = bob.send_slash("games", NOTHING);
    let deferrals = |state: &stand_in::State| {
        state
            .interactions
            .values()
            .filter(|sent| matches!(sent.callback, Some(DEFERRED_MESSAGE | DEFERRED_UPDATE)))
            .count()
    };
    discord.wait_until("two deferrals", |state| deferrals(state) >= 2);
    drop(database);
    assert_privately_says(&ann.answer_to(&tap), "You played `d4`");
    assert_privately_says(&bob.answer_to(&command), "Atoms #1");
}

#[test]
fn kill_9_loses_no_move_and_repeats_no_turn() {
    let (discord, mut bot) = running();
    let (ann, bob) = friends(&discord);
    let first_turn = start_game(ann, bob, "atoms");
    let picker = ann.tap(&first_turn, "Column d");
    bot.kill();
    bot.start(&discord);
    assert_says(&ann.tap(&picker, "d1"), "You played");

    // Killed at once; before the turn is posted; and after it is posted but before the bot hears
    // so.
    let moments = [None, Some(Fault::Refuse(500, 0)), Some(Fault::Hang)];
    for (index, fault) in moments.into_iter().cycle().take(6).enumerate() {
        announced(ann, &format!("d{}", index + 1));
        let posts = discord.state().count_requests(POST);
        if let Some(fault) = fault {
            discord.inject(POST, fault, usize::MAX);
        }
        play([bob, ann][index % 2], &format!("d{}", index + 2));
        discord.wait_until("an attempt", |state| {
            fault.is_none() || state.count_requests(POST) > posts
        });
        bot.kill();
        discord.state().faults.clear();
        bot.start(&discord);
    }
    play(bob, "d8");
    assert_eq!(
        [announced(ann, "d8"), stored_moves(&bot)],
        ["d1 d2 d3 d4 d5 d6 d7 d8"; 2]
    );
}

#[test]
fn a_turn_is_not_repeated_even_after_discord_has_forgotten_its_nonce() {
    let (discord, mut bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    discord.inject(POST, Fault::Hang, 1);
    play(ann, "d4");
    announced(ann, "d4");
    bot.kill();
    bot.database()
        .execute("UPDATE outbox SET created_at = created_at - 3600", ())
        .unwrap();
    discord.state().nonces.clear();
    bot.start(&discord);
    play(bob, "d5");
    assert_eq!(announced(ann, "d5"), "d4 d5");
}
