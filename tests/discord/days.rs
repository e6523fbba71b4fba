//! Reminders, threads, settings, and places that go away.

use stand_in::Fault;

use super::*;

/// Brings all that is due nearer, as the passing of time would.
fn skip_hours(bot: &Bot, hours: u32) {
    bot.database()
        .execute(
            "UPDATE clocks SET given_back = given_back - ? * 3600",
            [hours],
        )
        .unwrap();
}

pub fn manager(discord: &StandIn) -> Member<'_> {
    Member {
        permissions: member::MANAGE_SERVER,
        ..Member::new(discord, 3, "mod")
    }
}

#[test]
fn a_reminder_pings_in_the_channel_and_then_time_runs_out() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    assert_says(&start_game(ann, bob, "atoms"), "Move by <t:");
    skip_hours(&bot, 60);
    assert_eq!(ann.message(2).pings(), [ann.id]);
    skip_hours(&bot, 13);
    assert_says(&ann.message(3), "did not make a first move");
}

#[test]
fn a_reminder_goes_by_direct_message_or_to_the_channel_if_that_is_refused() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    for player in [ann, bob] {
        player.slash("settings", json!({"reminders": "dm"}));
    }
    start_game(ann, bob, "atoms");
    skip_hours(&bot, 60);
    assert_says(&ann.direct().message(0), "still your move in <#50>");
    discord.inject("POST /channels/7002", Fault::Refuse(403, 50007), usize::MAX);
    ann.slash("move", json!({"move": "d4"}));
    skip_hours(&bot, 60);
    assert_says(&bob.message(3), "<@2>, it is still your move");
    assert_eq!(discord.state().count_requests("POST /channels/7002"), 1);
}

/// Waits until the bot knows its challenge's id, which is what a thread grows from.
pub fn accept_when_posted(bot: &Bot, ann: Member, bob: Member) -> Message {
    ann.slash(
        "challenge",
        json!({"game": "atoms", "opponent": bob.user(), "side": "white"}),
    );
    let challenge = bob.message(0);
    let is_posted = || {
        bot.database()
            .query_row("SELECT 1 FROM posts", (), |_| Ok(()))
            .ok()
    };
    ann.discord.wait_for("the post", |_| is_posted());
    bob.tap(&challenge, "Accept");
    challenge
}

#[test]
fn a_game_gets_a_thread_old_boards_are_tidied_and_a_deleted_thread_loses_nothing() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    assert_privately_says(
        &ann.slash("settings", json!({"threads": true})),
        "Manage Server",
    );
    manager(&discord).slash("settings", json!({"threads": true, "tidy": true}));
    let thread = accept_when_posted(&bot, ann, bob).id;
    let inside = |member| Member {
        channel: thread,
        parent: Some(member::CHANNEL),
        ..member
    };
    assert_says(&inside(ann).message(0), "your move");
    inside(ann).slash("move", json!({"move": "d4"}));
    inside(bob).slash("move", json!({"move": "d5"}));
    let deleted = |state: &stand_in::State| {
        state
            .messages
            .iter()
            .map(|message| message.deleted)
            .collect::<Vec<_>>()
    };
    discord.wait_until("tidying", |state| {
        deleted(state) == [false, false, true, false]
    });

    let gone = json!({"id": thread.to_string(), "guild_id": ann.guild.to_string(), "parent_id": "50", "type": 11});
    discord.state().dispatch(ann.guild, "THREAD_DELETE", gone);
    assert_says(&ann.message(1), "goes on here");
}

#[test]
fn without_the_right_to_make_threads_a_game_stays_in_its_channel() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    manager(&discord).slash("settings", json!({"threads": true}));
    discord.inject(
        "POST /channels/50/messages/",
        Fault::Refuse(403, 50013),
        usize::MAX,
    );
    accept_when_posted(&bot, ann, bob);
    assert_says(&ann.message(1), "in five lines");
}

#[test]
fn a_deleted_channel_or_a_removal_holds_a_game_but_an_outage_does_not() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    let guild = ann.guild.to_string();
    discord.state().dispatch(
        ann.guild,
        "GUILD_DELETE",
        json!({"id": guild, "unavailable": true}),
    );
    assert_says(&ann.slash("games", NOTHING), "your move");
    let channel = json!({"id": "50", "guild_id": guild, "type": 0, "name": "games", "position": 0, "permission_overwrites": []});
    discord
        .state()
        .dispatch(ann.guild, "CHANNEL_DELETE", channel);
    assert_says(&bob.direct().message(0), "/board 1");
    let elsewhere = Member { channel: 51, ..ann };
    elsewhere.slash("board", NOTHING);
    assert_says(&elsewhere.message(0), "goes on here");
    discord
        .state()
        .dispatch(ann.guild, "GUILD_DELETE", json!({"id": guild}));
    assert_says(&bob.direct().message(1), "its clocks are stopped");
}

#[test]
fn a_polish_app_gets_polish() {
    let (discord, _bot) = running();
    let ann = Member {
        locale: "pl",
        ..friends(&discord).0
    };
    assert_says(&ann.slash("games", NOTHING), "Nie masz partii");
    assert!(
        !ann.slash("help", json!({"command": "all"}))
            .text()
            .ends_with('…')
    );
    assert_eq!(
        discord.state().commands[0]["description_localizations"]["pl"],
        "Wyzwij kogoś, albo kogokolwiek, na partię"
    );
    assert_eq!(
        ann.autocomplete("settings", "timezone", "wars"),
        [json!("Europe/Warsaw")]
    );
}

#[test]
fn a_game_is_imported_from_an_attachment_and_conditions_stay_private() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    let file = |size: usize| discord.attach("game.pgn", format!("1.d4 d5{}", " ".repeat(size - 7)));
    assert_privately_says(
        &ann.slash("import", json!({"file": file((8 << 20) + 1)})),
        "at most 8 MiB",
    );
    ann.slash(
        "import",
        json!({"file": file(7), "game": "atoms", "opponent": bob.user()}),
    );
    bob.tap(&bob.message(0), "Accept");
    assert_privately_says(
        &bob.slash("if", json!({"moves": "d6 then d7"})),
        "if `d6` then `d7`",
    );
    ann.slash("move", json!({"move": "d6"}));
    assert_eq!(ann.message(2).pings(), [ann.id]);
    assert_eq!(stored_moves(&bot), "d4 d5 d6 d7");
}

#[test]
fn a_game_is_picked_from_a_file_with_a_tap() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    let game = |number| format!("[White \"@everyone *{number}*\"]\n1. e4 e5 *\n");
    let file = discord.attach("games.pgn", (1..=12).map(game).collect::<String>());
    let first = ann.slash("import", json!({"file": file}));
    assert_privately_says(&first, "game 1 of 12");
    assert!(first.pings().is_empty());
    let contents = ann.tap(&first, "All games").file.unwrap();
    assert!(contents.ends_with(b"12. @everyone *12*\n"));
    assert_privately_says(&ann.tap(&first, "3"), "game 3 of 12");
}

#[test]
fn an_attachments_name_gives_its_encoding() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    let (kif, ..) = encoding_rs::SHIFT_JIS.encode("先手：甲\n1 ７六歩(77)\n");
    let file = discord.attach("game.kif", kif.into_owned());
    assert_says(
        &ann.slash("import", json!({"file": file})),
        "甲 played `Pc3-c4`",
    );
}
