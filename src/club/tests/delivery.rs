//! Clocks and the outbox: what is late, refused or unreadable.

use super::*;

const HOUR: SignedDuration = SignedDuration::from_hours(1);

/// On Discord, with an hour a move. Bob has just moved, and his turn's message has not gone out.
fn turn_unsent() -> Chat {
    let mut chat = Chat::on(Platform::Discord);
    chat.run("ann: challenge atoms @bob white 1h; bob: accept; ann: move d4");
    chat.deliver("games");
    chat.run("bob: move d5");
    chat
}

fn texts(sent: Vec<(String, String)>) -> Vec<String> {
    sent.into_iter().map(|(_, text)| text).collect()
}

#[test]
fn a_clock_waits_for_its_board() {
    let mut chat = turn_unsent();
    assert_eq!(chat.wait("5h"), "");
    chat.deliver("games");
    assert_eq!(chat.game(1).clock.deadline(), Some(chat.now + HOUR));
    assert!(chat.wait("1h").contains("ann ran out of time"));
}

#[test]
fn downtime_while_a_board_waits_is_given_back_once() {
    let mut chat = turn_unsent();
    chat.wait("10m");
    chat.restart_after(days(40));
    assert_eq!(
        chat.deliver("games").len(),
        1,
        "time that the bot was down does not age a message"
    );
    assert_eq!(chat.game(1).clock.deadline(), Some(chat.now + HOUR));
}

#[test]
fn a_turn_goes_before_other_messages_but_after_those_of_its_own_game() {
    let mut chat = Chat::on(Platform::Discord);
    chat.run("ann: challenge atoms @bob white; bob: accept");
    chat.deliver("games");
    chat.run("eve: challenge byte; eve: cancel");
    chat.run("eve: challenge byte @fay; fay: accept; ann: draw; ann: move d4");
    let sent = texts(chat.deliver("games"));
    let order = [
        "eve challenges you",
        "Byte #3",
        "offers a draw",
        "ann played d4",
        "eve wants to play",
        "eve withdrew",
    ];
    assert!(
        sent.len() == order.len()
            && sent
                .iter()
                .zip(order)
                .all(|(text, words)| text.contains(words)),
        "{sent:#?}"
    );
}

fn reject_turn(chat: &mut Chat) {
    let turn = chat.next_job("games").unwrap();
    chat.club
        .job_rejected(chat.place.platform, turn.id, chat.now)
        .unwrap();
}

#[test]
fn a_rejected_turn_stops_the_clock_until_its_player_has_been_shown_the_board() {
    let look = |chat: &mut Chat, player| {
        chat.submit(&Request {
            key: Some("k".into()),
            ..chat.request(player, parse("board"))
        });
    };
    for is_by_direct_message in [true, false] {
        let mut chat = turn_unsent();
        reject_turn(&mut chat);
        assert!(
            chat.deliver("bob")[0]
                .1
                .contains("The clock starts when ann has seen the board")
        );
        look(&mut chat, "bob");
        assert_eq!(chat.wait("9d"), "");
        if is_by_direct_message {
            drop(chat.deliver("ann"))
        } else {
            look(&mut chat, "ann")
        }
        assert!(chat.wait("1h").contains("ann ran out of time"));
    }
}

#[test]
fn on_matrix_a_rejected_turns_clock_starts_when_a_board_has_reached_the_room() {
    let mut chat = Chat::on(Platform::Matrix);
    chat.run("ann: challenge atoms @bob white 1h; bob: accept; ann: move d4");
    chat.deliver("games");
    chat.run("bob: move d5");
    reject_turn(&mut chat);
    chat.deliver("ann");
    chat.run("bob: board");
    assert_eq!(chat.wait("9d"), "");
    chat.deliver("games");
    assert!(chat.wait("1h").contains("ann ran out of time"));
}

#[test]
fn answers_about_a_game_do_not_ride_ahead_with_its_turn() {
    let mut chat = Chat::on(Platform::Matrix);
    chat.run("ann: challenge atoms @bob white; bob: accept");
    chat.deliver("games");
    chat.submit(&Request {
        key: Some("$asked".into()),
        ..chat.request("eve", parse("board"))
    });
    chat.run("ann: move d4");
    assert!(chat.deliver("games")[0].1.contains("ann played d4"));
}

#[test]
fn practice_turns_keep_no_message_waiting_for_long() {
    let mut chat = Chat::on(Platform::Discord);
    chat.run("ann: challenge byte");
    chat.wait("2m");
    chat.run("eve: practice atoms");
    assert!(chat.deliver("games")[0].1.contains("Byte"));
}

#[test]
fn an_unreadable_turn_is_like_a_rejected_one_and_a_move_starts_the_clock_again() {
    let mut chat = turn_unsent();
    chat.sql("UPDATE outbox SET errand = '{\"say\": 7}' WHERE lane = 'games'");
    assert!(chat.deliver("games").is_empty());
    assert_eq!(chat.game(1).mover().hold, Some(Hold::Unseen));
    chat.expect("ann: move d6", "Move by");
}

#[test]
fn a_result_that_its_channel_does_not_take_goes_to_both_players() {
    type Failure = fn(&mut Chat, &QueuedJob);
    let failures: [Failure; 3] = [
        |chat, last| chat.club.job_refused(last, chat.now).unwrap(),
        |chat, last| {
            chat.club
                .job_rejected(Platform::Discord, last.id, chat.now)
                .unwrap()
        },
        |chat, _| {
            chat.club
                .place_lost(&chat.place.clone(), Extent::WholeCommunity, chat.now)
                .unwrap()
        },
    ];
    for fail in failures {
        let mut chat = turn_unsent();
        chat.deliver("games");
        chat.run("ann: resign");
        let last = chat.next_job("games").unwrap();
        fail(&mut chat, &last);
        for player in ["ann", "bob"] {
            let sent = texts(chat.deliver(player));
            assert!(matches!(&sent[..], [result] if result.contains("bob wins: ann resigned")));
        }
    }
}

#[test]
fn a_channel_that_one_member_has_swamped_still_takes_moves() {
    let mut chat = turn_unsent();
    (0..499).for_each(|_| drop(chat.run("eve: challenge byte; eve: cancel")));
    chat.run("eve: challenge byte");
    chat.refuses("eve: cancel", "too busy");
    chat.run("ann: move d6");
}

#[test]
fn slow_answers_on_matrix_wait_in_their_askers_own_lane_up_to_a_limit() {
    let mut chat = Chat::on(Platform::Matrix);
    chat.run(
        "ann: challenge atoms @bob white; bob: accept; ann: move d4; bob: move d5; bob: resign",
    );
    chat.deliver("games");
    chat.run("ann: replay; ann: review; ann: export all; ann: profile");
    chat.refuses("ann: replay", "still working on 4 of your requests");
    chat.run("bob: replay");
    assert_eq!(
        chat.deliver("games").len(),
        2,
        "the refusal, and that the export is on its way"
    );
    assert_eq!(chat.deliver(&slow_queue("bob")).len(), 1);
}

#[test]
fn a_row_that_cannot_be_read_stops_nothing_else() {
    let mut chat = Chat::on(Platform::Discord);
    chat.run(
        "ann: challenge atoms @bob white 1h; bob: accept; \
         ann: challenge byte @cat; cat: accept; ann: challenge byte",
    );
    chat.deliver("games");
    let before = crate::store::SET_ASIDE.load(std::sync::atomic::Ordering::Relaxed);
    chat.sql("UPDATE games SET to_move = 'green' WHERE id = 2");
    chat.sql("UPDATE challenges SET opening = '['");
    chat.sql("UPDATE players SET settings = 'nonsense'");
    chat.sql("UPDATE communities SET settings = '{\"tidy\": 3}'");
    chat.sql("UPDATE posts SET place = '?'");
    chat.sql("INSERT INTO timers VALUES ('unheard-of', 1, 'discord', 0)");
    chat.expect("ann: games", "Atoms #1");
    chat.run("ann: move d4; bob: move d5");
    assert_eq!(chat.deliver("games").len(), 2);
    assert!(chat.wait("8d").contains("ann ran out of time"));
    chat.run("ann: export all; ann: forget-me yes");
    assert!(crate::store::SET_ASIDE.load(std::sync::atomic::Ordering::Relaxed) > before);
}

#[test]
fn a_rematch_in_a_direct_message_can_be_read() {
    let mut chat = Chat::new();
    chat.run("ann: practice atoms; ann: resign");
    chat.place.community = "direct".into();
    chat.place.readers = Readers::OnePerson;
    chat.submit(&chat.request("ann", Ok(Command::Rematch(Target::game(GameId(1))))));
    assert!(chat.game(2).waits_for_computer());
}

#[test]
fn one_start_with_a_wrong_clock_moves_no_deadline_and_drops_no_message() {
    for wrong in [days(365), days(-20_819)] {
        let mut chat = turn_unsent();
        chat.deliver("games");
        chat.run("cat: challenge byte");
        chat.wait("20m");
        chat.restart_after(wrong);
        assert_eq!(chat.wait("1m"), "");
        chat.restart_after(-wrong);
        assert_eq!(chat.deliver("games").len(), 1);
        assert!(!chat.wait("38m").contains("ran out of time"));
        assert!(chat.wait("1m").contains("ann ran out of time"));
    }
}

#[test]
fn the_list_of_games_links_to_a_boards_text_whatever_the_id_of_its_picture() {
    for picture in ["$a", "$z"] {
        let mut chat = Chat::on(Platform::Matrix);
        chat.run("ann: challenge atoms @bob white; bob: accept");
        chat.deliver("games");
        chat.run("ann: move d4");
        let turn = chat.next_job("games").unwrap();
        let sent = Sent {
            messages: vec!["$text".to_owned(), picture.to_owned()],
            choices: Vec::new(),
        };
        chat.club.job_done(&turn, &sent, chat.now).unwrap();

        let Event::Games { listings, .. } = chat.send("bob: games").reply.event else {
            panic!("no list of games");
        };
        assert_eq!(listings[0].post.as_deref(), Some("$text"));
    }
}
