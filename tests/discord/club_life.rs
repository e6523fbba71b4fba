//! Tournaments, ladders, vote games and a club's memory.

use super::*;
use crate::stand_in::Fault;

const UNKIND_NAME: &str = "@everyone <@2> **Cup** [x](https://example.org)";

/// Ann and Bob are in a tournament of Ann's, which she starts. Returns the round's announcement.
fn start_tournament(ann: Member, bob: Member, terms: Value) -> Message {
    ann.slash("tournament create", terms);
    let invitation = ann.message(0);
    for player in [ann, bob] {
        assert_privately_says(&player.tap(&invitation, "Join"), "is in tournament");
    }
    assert_privately_says(&bob.tap(&invitation, "Start now"), "Only the creator");
    ann.tap(&invitation, "Start now");
    ann.message(1)
}

#[test]
fn a_tournament_is_played_in_a_thread_and_takes_three_messages_of_its_channel() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    let terms = json!({"game": "chess", "format": "swiss", "name": UNKIND_NAME});
    let round = start_tournament(ann, bob, terms);
    assert_eq!(
        ann.autocomplete("tournament standings", "id", ""),
        [json!(1)]
    );

    let (white, black) = (ann.in_thread(round.id), bob.in_thread(round.id));
    let board = white.message(0);
    assert_eq!(board.pings(), [ann.id, bob.id]);
    move_by_taps(white, &board, &mut fastrand::Rng::with_seed(1));
    assert_says(&ann.tap(&round, "Standings"), "?");
    black.slash("resign", NOTHING);

    let standings = ann.message(2);
    assert_says(&standings, "<@1> wins!");
    assert!(standings.file.is_some());
    let games = bob.tap(&standings, "All games");
    assert!(
        games
            .file
            .as_ref()
            .unwrap()
            .starts_with(b"[Event \"@everyone")
    );
    assert!(
        bob.tap(&games, "Report (TRF)")
            .file
            .unwrap()
            .starts_with(b"012 @everyone")
    );
    assert_says(&bob.slash("profile", json!({"player": ann.user()})), "Won");

    let channel = ann.seen();
    assert_eq!(
        Vec::from_iter(channel.iter().map(Message::pings)),
        [vec![], vec![], vec![ann.id]]
    );
    for message in &channel {
        for markup in ["<@2>", "**Cup**", "[x]("] {
            assert!(!message.text().contains(markup), "{}", message.text());
        }
    }
}

#[test]
fn where_no_thread_can_be_made_a_round_is_played_in_the_channel() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    discord.inject("POST /channels/50/messages/", Fault::Refuse(403, 50013), 9);
    start_tournament(ann, bob, json!({"game": "byte"}));
    assert_says(&ann.message(2), "your move");
    play(ann, "b2-c3");
}

#[test]
fn a_kill_starts_no_round_twice_and_loses_no_result() {
    field::kill_during_swiss(6, 3);
}

#[test]
fn a_ladder_is_joined_and_climbed_by_taps_and_its_games_can_be_watched() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    let cat = Member::new(&discord, 3, "cat");
    ann.slash("ladder join", json!({"game": "chess"}));
    let joined = bob.tap(&ann.message(0), "Join");
    bob.tap(&joined, "Challenge up");
    let ann_is_white = ann.message(2).text().contains("⚪ ann");
    let (white, black) = if ann_is_white { (ann, bob) } else { (bob, ann) };
    play(white, "e4");
    play(black, "e5");

    for whose in [bob.user(), cat.everyone()] {
        let games = cat.slash("games", json!({"whose": whose}));
        let board = cat.tap(&games, &member::labels(&games)[0]);
        assert_privately_says(&board, "Chess #1");
        assert!(board.file.is_some());
    }
    ann.slash("resign", NOTHING);
    assert_says(&ann.message(6), "climbs");
    let history = cat.slash("history", NOTHING);
    assert!(
        cat.tap(&history, "Replay #1")
            .file
            .unwrap()
            .starts_with(b"GIF")
    );
}

#[test]
fn a_vote_takes_two_taps_and_its_move_is_played_at_the_deadline() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    ann.slash(
        "vote start",
        json!({"game": "chess", "level": 1, "pace": "10m"}),
    );
    let board = ann.message(0);
    assert!(board.pings().is_empty());
    let (answer, _) = move_by_taps(ann, &board, &mut fastrand::Rng::with_seed(1));
    assert_privately_says(&answer, "Your vote is for");
    for voter in [ann, bob] {
        assert_privately_says(
            &voter.slash("vote move", json!({"move": "Nf3"})),
            "Your vote",
        );
    }
    assert_eq!(stored_moves(&bot), "");

    crowd::wait_for_outbox(&discord, &bot);
    let skip = "UPDATE clocks SET given_back = given_back - 660";
    bot.database().execute(skip, ()).unwrap();
    discord.wait_until("the computer's answer", |state| {
        state.messages.iter().any(shows_computers_move)
    });
    assert!(stored_moves(&bot).starts_with("g1f3 "));
}

#[test]
fn the_longest_names_fit_every_page_in_either_language() {
    let name = "*_".repeat(16);
    for (format, locale) in [
        ("round-robin", "pl"),
        ("swiss", "pl"),
        ("knockout", "en-GB"),
    ] {
        let (discord, _bot) = running();
        let member = |id| Member {
            locale,
            ..Member::new(&discord, id, &name)
        };
        let terms = json!({"game": "radioactive-1981", "format": format, "name": "|~".repeat(30)});
        member(1).slash("tournament create", terms);
        for id in 1..=if format == "round-robin" { 10 } else { 17 } {
            member(id).slash("tournament join", NOTHING);
        }
        let mut pages = vec![member(1).slash("tournament standings", NOTHING)];
        member(1).slash("tournament start", NOTHING);
        pages.push(member(1).message(1));
        pages.push(member(1).slash("tournament standings", NOTHING));
        pages.push(member(1).slash("help", json!({"command": "all"})));
        for page in pages {
            assert!(page.text().chars().count() < 2000, "{}", page.text());
        }
    }
}
