//! Channels that are lost, and games that are taken up elsewhere.

use super::*;

#[test]
fn a_game_whose_channel_is_gone_waits_and_is_taken_up_in_another() {
    let mut chat = Chat::playing("atoms");
    chat.run("ann: move d4; bob: move d5");
    chat.wait("1d");
    chat.club
        .place_lost(&chat.place.clone(), Extent::WithItsThreads, chat.now)
        .unwrap();
    assert_eq!(chat.wait("100d"), "");
    chat.place.channel = "lobby".into();
    chat.expect("bob: games", "its channel is gone");
    chat.refuses("cat: board 1", "no game #1");
    chat.expect("bob: board", "clocks wait until ann");
    assert_eq!(
        chat.wait("100d"),
        "",
        "ann may not be able to see the new channel"
    );
    chat.expect("ann: board", "Move by 2027-07-23 12:00 UTC");
    assert!(chat.game(1).rated);
}

#[test]
fn a_game_taken_up_in_another_community_is_unrated() {
    let mut chat = Chat::playing("atoms");
    chat.club
        .place_lost(&chat.place.clone(), Extent::WholeCommunity, chat.now)
        .unwrap();
    chat.place.community = "other".into();
    chat.expect("ann: move d4 id:1; bob: move d5", "Move by");
    assert!(!chat.run("ann: resign").contains("Ratings"));
}

#[test]
fn in_a_room_where_answers_are_public_other_rooms_stay_unnamed() {
    let mut chat = Chat::new();
    chat.place.platform = Platform::Matrix;
    chat.run("ann: challenge atoms @bob white; bob: accept");
    let response = chat.send("bob: if d4 then d5");
    assert!(
        matches!(response.reply.event, Event::Refused(_)) && response.news[0].place.is_direct()
    );
    (chat.place.community, chat.place.channel) = ("other".into(), "other".into());
    let listed = chat.run("ann: games");
    assert!(
        listed.contains("1 more in other rooms") && !listed.contains("bob"),
        "{listed}"
    );
    assert!(matches!(&chat.send("ann: export all").news[..], [notice] if notice.place.is_direct()));
}

#[test]
fn a_channel_that_takes_no_messages_stops_taking_commands() {
    let mut chat = Chat::new();
    chat.place.platform = Platform::Discord;
    (0..500).for_each(|_| drop(chat.run("ann: challenge byte; ann: cancel")));
    chat.refuses("ann: challenge byte", "too busy");
    chat.run("ann: games");
    // Jobs that old are given up.
    chat.wait("31d");
    chat.run("ann: challenge byte");
}
