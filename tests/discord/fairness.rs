//! Whoever asks for slow work waits behind their own.

use super::*;

fn count(bot: &Bot, table: &str) -> u32 {
    bot.database()
        .query_row(&format!("SELECT count(*) FROM {table}"), (), |row| {
            row.get(0)
        })
        .unwrap()
}

#[test]
fn one_members_games_against_the_computer_hold_up_no_other() {
    let (discord, bot) = running();
    let (ann, _) = friends(&discord);
    let eve = Member {
        channel: 60,
        ..Member::new(&discord, 5, "eve")
    };
    for _ in 0..20 {
        eve.slash(
            "practice",
            json!({"game": "byte10", "level": 8, "side": "black"}),
        );
    }
    let before = count(&bot, "thoughts");
    let board = ann.slash(
        "practice",
        json!({"game": "atoms", "level": 1, "side": "black"}),
    );
    ann.once(&board, shows_computers_move);
    assert!(
        before > 12 && count(&bot, "thoughts") + 3 >= before,
        "it waited for eve's games"
    );
}

#[test]
fn past_four_hints_their_asker_is_told_at_once_and_another_is_served_in_between() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    let eve = Member::new(&discord, 5, "eve");
    for player in [ann, eve] {
        player.slash("practice", json!({"game": "byte10"}));
    }
    let hints: Vec<Value> = (0..16).map(|_| eve.send_slash("hint", NOTHING)).collect();
    // Once the rest are refused, Eve's four are sure to be ahead of Ann's.
    discord.wait_for("twelve refusals", |state| {
        let answers = state.interactions.values().flat_map(|sent| &sent.answer);
        let refusals = answers.filter(|answer| answer.text().contains("still working on 4"));
        (refusals.count() == 12).then_some(())
    });
    let own = ann.slash("hint", NOTHING);
    assert_says(&own, "I would play");
    let given: Vec<Message> = hints
        .iter()
        .map(|sent| eve.answer_to(sent))
        .filter(|answer| answer.text().contains("I would play"))
        .collect();
    assert_eq!(given.len(), 4);
    // Ids would not show the order, as a deferred answer has the id of its deferral.
    assert!(given.iter().any(|answer| answer.arrived > own.arrived));
}

#[test]
fn files_are_read_after_the_rate_limit_and_only_a_few_at_a_time() {
    let discord = StandIn::start();
    let mut bot = Bot::configure(&discord, 10);
    bot.start(&discord);
    let (ann, bob) = friends(&discord);
    let eve = Member::new(&discord, 5, "eve");
    start_game(ann, bob, "atoms");
    // This keeps eve's own turn, so that her files wait.
    eve.slash(
        "practice",
        json!({"game": "byte10", "level": 8, "side": "black"}),
    );
    let file = discord.attach("game.pgn", "\u{fdfa}".repeat(256 * 1024 / 3));
    let imports: Vec<Value> = (0..15)
        .map(|_| eve.send_slash("import", json!({"file": file})))
        .collect();
    play(ann, "d4");
    let answers: Vec<Message> = imports.iter().map(|sent| eve.answer_to(sent)).collect();
    let saying = |words| {
        answers
            .iter()
            .filter(|answer| answer.text().contains(words))
            .count()
    };
    assert_eq!(
        [saying("commands a minute"), saying("still working on 4")],
        [6, 5]
    );
}

#[test]
fn one_members_flood_leaves_room_for_others() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    let eve = Member::new(&discord, 5, "eve");
    start_game(ann, bob, "atoms");
    crowd::wait_for_outbox(&discord, &bot);
    let database = bot.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    for _ in 0..3 {
        for _ in 0..90 {
            eve.send_slash("games", NOTHING);
        }
        discord.wait_until("a wave", |state| {
            state
                .interactions
                .values()
                .all(|sent| sent.callback.is_some())
        });
    }
    let sent = ann.send_slash("move", json!({"move": "d4"}));
    drop(database);
    assert_says(&ann.answer_to(&sent), "You played");
}

#[test]
fn a_turn_overtakes_a_members_challenges_and_cancellations() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    let eve = Member::new(&discord, 5, "eve");
    start_game(ann, bob, "atoms");
    discord.inject(POST, stand_in::Fault::Refuse(503, 0), usize::MAX);
    for _ in 0..20 {
        eve.slash("challenge", json!({"game": "byte"}));
        eve.slash("cancel", NOTHING);
    }
    play(ann, "d4");
    discord.state().faults.clear();
    // One may have been on its way already.
    assert!(
        [2, 3]
            .into_iter()
            .any(|index| ann.message(index).text().contains("played `d4`"))
    );
}

#[test]
fn a_slow_replay_is_deferred_and_stays_public() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    ann.slash("resign", NOTHING);
    for _ in 0..2 {
        Member { channel: 60, ..ann }.slash(
            "practice",
            json!({"game": "byte10", "level": 8, "side": "black"}),
        );
    }
    let sent = ann.send_slash("replay", NOTHING);
    let replay = ann.answer_to(&sent);
    assert!(!replay.is_private() && replay.file.is_some());
    assert_eq!(
        discord.state().interactions[&stand_in::id_of(&sent)].callback,
        Some(stand_in::callback_type::DEFERRED_MESSAGE)
    );
}
