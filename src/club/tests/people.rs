//! Settings, moderation and a player's own data.

use serde_json::Value;

use super::*;

#[test]
fn news_follows_the_server_then_the_player_then_their_app() {
    let mut chat = Chat::playing("atoms");
    let from_polish_app = Request {
        locale: Some(Language::Polish),
        ..chat.request("bob", parse("games"))
    };
    assert_eq!(
        chat.club
            .handle(&from_polish_app, chat.now)
            .unwrap()
            .unwrap()
            .reply
            .language,
        Language::Polish
    );
    chat.expect("ann: move d4", "twój ruch czarnymi");
    chat.expect(
        "bob: settings language english; bob: move d5; ann: move d6",
        "your move as Black",
    );
    let turn = chat.run("mod: settings server-language:pl; bob: move d7");
    assert!(
        turn.contains("You played") && turn.contains("twój ruch"),
        "{turn}"
    );
}

#[test]
fn a_board_has_the_theme_of_the_player_to_move() {
    let mut chat = Chat::playing("atoms");
    chat.run("bob: settings theme:Gray");
    let response = chat.send("ann: move d4");
    assert_eq!(
        (response.reply.theme, response.news[0].theme),
        (Theme::Wood, Theme::Grey)
    );
}

#[test]
fn a_player_chooses_who_may_challenge_them() {
    let mut chat = Chat::playing("atoms");
    chat.run("bob: settings challenges known; ann: challenge byte @bob");
    chat.refuses("cat: challenge byte @bob", "not taking challenges");
    chat.run("bob: settings challenges:nobody");
    chat.refuses("ann: challenge byte @bob", "not taking challenges");
}

#[test]
fn only_a_manager_changes_a_server_and_a_refusal_changes_nothing() {
    let mut chat = Chat::new();
    chat.refuses("ann: settings theme:blue pace:1d", "Manage Server");
    chat.refuses("ann: admin rebuild", "Manage Server");
    chat.expect("ann: settings", "theme wood");
    chat.expect(
        "mod: settings pace: 12 hours channels add; ann: challenge byte",
        "12 hours a move",
    );
    chat.refuses("mod: settings channels remove", "no channel for games");
    chat.place.channel = "lobby".into();
    chat.refuses("ann: challenge byte", "played in #club/games");
}

#[test]
fn a_moderator_ends_games_and_bars_players_in_their_own_community() {
    let mut chat = Chat::playing("atoms");
    chat.expect(
        "mod: admin end 1 black",
        "A moderator ended the game. bob wins.",
    );
    chat.run("mod: admin bar @bob");
    chat.refuses("bob: challenge byte", "barred bob");
    assert!(!chat.run("ann: leaderboard").contains("bob"));
    chat.place.community = "other".into();
    chat.refuses("mod: admin void 1", "no game #1");
    chat.run("bob: challenge byte");
}

#[test]
fn forgetting_erases_a_player_and_leaves_their_opponents_whole() {
    let mut chat = Chat::new();
    chat.beat("ann", "zbigniew");
    chat.run("zbigniew: challenge atoms @ann white; ann: accept; zbigniew: move d4; ann: move d5");
    chat.run(
        "zbigniew: import [White \"zbigniew\"] [Variant \"byte\"] b2-c3; \
         zbigniew: settings tz Warsaw",
    );
    let Event::Data(data) = chat.send("zbigniew: export all").reply.event else {
        panic!()
    };
    let data: Value = serde_json::from_str(&data).unwrap();
    assert_eq!(
        (&data["games"][1]["moves"], &data["settings"]["zone"]),
        (&"d4 d5".into(), &"Europe/Warsaw".into())
    );

    chat.expect("zbigniew: forget-me", "To go ahead");
    assert!(chat.game(2).is_running());
    chat.expect("zbigniew: [forget]", "ann wins: Anonymous resigned");
    let dump = chat.club.store.dump();
    assert!(dump.contains("ann") && !dump.contains("zbigniew") && !dump.contains("Warsaw"));
    chat.expect("ann: profile", "Against Anonymous: 2 won");
    let before = chat.run("ann: leaderboard");
    assert!(!before.contains("Anonymous"));
    assert_eq!(chat.run("mod: admin rebuild; ann: leaderboard"), before);

    assert!(
        !chat.beat("ann", "zbigniew").contains("Ratings"),
        "a new self is no new opponent to farm"
    );
    chat.wait("8d");
    assert!(chat.beat("ann", "zbigniew").contains("Ratings"));
}

#[test]
fn forgetting_reaches_bars_and_the_messages_that_wait() {
    let mut chat = Chat::on(Platform::Matrix);
    chat.run(
        "zbigniew: challenge atoms @ann white; ann: accept; \
         zbigniew: move d4; zbigniew: export all",
    );
    chat.run("zbigniew: replay; mod: admin bar @zbigniew; zbigniew: forget-me yes");
    assert!(!chat.club.store.dump().contains("zbigniew"));
    assert!(
        chat.deliver("games")
            .iter()
            .any(|(_, text)| text.contains("Anonymous played d4"))
    );
    chat.refuses("zbigniew: challenge byte", "barred");
    chat.run("mod: admin unbar @zbigniew; zbigniew: challenge byte");
}

#[test]
fn an_export_too_large_for_a_file_is_compressed_and_then_split() {
    let mut chat = Chat::new();
    chat.beat("ann", "bob");
    chat.sql(
        "INSERT INTO games (id, community, channel, kind, white, black, rated, turn, to_move,
                            started_at, moved_at)
         WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
         SELECT i, 1, hex(randomblob(40)), 'byte', 1, 2, 0, 0, 'white', i, i FROM n",
    );
    let mut export = |from: GameId, largest_file: usize| {
        let request = chat.request("ann", parse(&format!("export all from:{from}")));
        let mut event = chat
            .club
            .handle(&request, chat.now)
            .unwrap()
            .unwrap()
            .reply
            .event;
        crate::club::look_up(&mut chat.club.store, &mut event, largest_file).unwrap();
        event
    };
    let games = |data: Value| data["games"].as_array().unwrap().clone();
    let Event::Data(whole) = export(GameId(1), usize::MAX) else {
        panic!()
    };
    let whole = games(serde_json::from_str(&whole).unwrap());
    assert_eq!(whole.len(), 3000);
    for (largest_file, is_split) in [(800_000, false), (160_000, true)] {
        let mut parts = Vec::new();
        let mut from = Some(GameId(1));
        while let Some(first) = from {
            let Event::CompressedData { gzip, next } = export(first, largest_file) else {
                panic!()
            };
            assert!(gzip.len() <= largest_file);
            parts.push(games(
                serde_json::from_reader(flate2::read::GzDecoder::new(&gzip[..])).unwrap(),
            ));
            from = next;
        }
        assert_eq!(parts.len() > 1, is_split);
        assert!(parts.concat() == whole);
    }
}

#[test]
fn no_answer_echoes_a_mark_that_turns_the_text_round() {
    let mut chat = Chat::playing("atoms");
    for words in [
        "move a\u{202e}b",
        "moves \u{2067}x",
        "rules \u{202e}x",
        "import 1. x\u{202e}y",
        "import [FEN \"\u{202e}\"] [Variant \"byte\"]",
    ] {
        let answer = said([&chat.send(&format!("ann: {words}")).reply]);
        assert_eq!(
            answer,
            crate::text::spelling::without_direction_marks(&answer)
        );
    }
}
