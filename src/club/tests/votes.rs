//! A channel against the computer.

use super::*;

impl Chat {
    fn voting() -> Chat {
        let mut chat = Chat::new();
        chat.expect("ann: vote start chess 1 1h", "Vote for the next move");
        chat
    }

    /// Waits for the deadline and the computer's answer, which one board shows together.
    fn close_vote(&mut self, wait: &str, answer: &str) -> String {
        assert_eq!(self.wait(wait), "");
        let game = self.game(1);
        said(&self.club.computer_moves(&game, answer, self.now).unwrap())
    }
}

#[test]
fn the_move_with_most_votes_is_played_at_the_deadline() {
    let mut chat = Chat::voting();
    chat.run("ann: vote move e4; ann: vote e2e4; bob: vote move Nf3; cat: move e4");
    chat.expect("cat: vote move d4; bob: vote d2-d4", "Votes: d4 2, e4 1.");
    chat.wait("59m");
    assert!(chat.game(1).moves.is_empty());
    assert_has(&chat.close_vote("1m", "d7d5"), "The channel played d4");
    assert!(chat.game(1).tally.is_empty());
    chat.send("ann: [play/1/0/e2e4]");
    chat.expect("ann: vote c4", "Votes: c4 1.");
}

#[test]
fn a_tie_goes_to_the_oldest_vote_that_still_stands() {
    let mut chat = Chat::voting();
    chat.run("ann: vote e4; bob: vote d4; ann: vote c4; bob: vote d4");
    chat.expect("cat: vote show", "The first has the oldest vote");
    assert_has(&chat.close_vote("1h", "e7e5"), "played d4");
}

#[test]
fn an_illegal_vote_leaves_the_earlier_one() {
    let mut chat = Chat::voting();
    chat.run("ann: vote e4");
    chat.refuses("ann: vote move e5", "e5");
    assert_has(&chat.close_vote("1h", "e7e5"), "played e4");
}

#[test]
fn without_votes_it_waits_in_silence_and_ends_after_a_week() {
    let mut chat = Chat::voting();
    assert_eq!(chat.wait("3d"), "");
    chat.run("ann: vote e4");
    assert_has(&chat.close_vote("1h", "e7e5"), "played e4");
    assert_eq!(chat.wait("7d"), "");
    let news = chat.pass(SignedDuration::from_hours(1));
    let [(_, ending)] = &news[..] else {
        panic!("one message was due");
    };
    assert_has(&said([ending]), "Nobody has voted for a week");
    assert_eq!(shown(ending).pings, []);
    chat.run("bob: vote start byte");
}

#[test]
fn no_one_member_decides_for_the_channel() {
    let mut chat = Chat::voting();
    chat.refuses("bob: vote start byte", "already playing game #1");
    for command in ["resign", "draw", "takeback", "hint"] {
        chat.refuses(&format!("ann: {command} 1"), "#1");
    }
    chat.refuses("bob: vote stop", "Only a moderator");
    chat.run("ann: vote e4");
    chat.close_vote("1h", "e7e5");
    chat.refuses("ann: vote stop", "Only a moderator");
    chat.run("mod: vote stop");
    chat.refuses("ann: vote e4", "no vote game");
}

#[test]
fn only_members_of_the_channel_have_a_vote() {
    let mut chat = Chat::voting();
    chat.run("ann: vote e4; bob: vote e4; cat: vote d4; mod: admin bar @ann; bob: forget-me yes");
    chat.refuses("ann: vote e4", "barred");
    chat.expect("dan: vote show", "Votes: d4 1.");
    chat.expect("dan: games everyone", "The channel – Sixtyfour");
    chat.place.channel = "lobby".into();
    chat.refuses("dan: vote e4", "no vote game");
    chat.refuses("dan: move e4 id:1", "no game #1");
}

#[test]
fn a_bare_move_goes_to_ones_own_game_first() {
    let mut chat = Chat::voting();
    chat.run("ann: challenge chess @bob white; bob: accept; ann: move e4");
    assert_eq!(chat.game(2).moves.len(), 1);
    assert!(chat.game(1).tally.is_empty());
}

#[test]
fn on_discord_many_votes_bring_one_new_board() {
    let mut chat = Chat::on(Platform::Discord);
    chat.run("ann: vote start chess");
    chat.deliver("games");
    chat.run("ann: vote e4; bob: vote e4; cat: vote d4");
    assert_eq!(chat.deliver("games"), []);
    chat.wait("1h");
    let [(_, board)] = &chat.deliver("games")[..] else {
        panic!("one board was due");
    };
    assert_has(board, "Votes: e4 2, d4 1.");
}

#[test]
fn a_long_pace_waits_no_longer_for_votes() {
    let mut chat = Chat::new();
    chat.run("ann: vote start chess 1 14d");
    assert_eq!(chat.wait("20d"), "");
    assert_has(&chat.wait("1d"), "Nobody has voted");
}

#[test]
fn nobody_votes_the_computer_into_answering_their_own_game() {
    let mut chat = Chat::voting();
    chat.run("bob: challenge chess @ann white; ann: accept; bob: move e4");
    chat.refuses("ann: vote e4", "people are playing");
    chat.run("cat: vote e4");
}
