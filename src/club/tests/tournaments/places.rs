//! Threads for rounds, and channels that are lost.

use super::*;

impl Chat {
    fn lose_place(&mut self, place: &Place) -> String {
        self.club
            .place_lost(place, Extent::WithItsThreads, self.now)
            .unwrap();
        self.settle()
    }
}

#[test]
fn a_round_of_thirty_games_is_one_message_in_the_channel() {
    for platform in [Platform::Discord, Platform::Matrix] {
        let mut chat = Chat::on(platform);
        chat.enter("swiss", 60);
        chat.run("org: tournament start");
        chat.deliver("games");
        chat.settle();
        let [(announcement, text)] = &chat.deliver("games")[..] else {
            panic!("one message was due");
        };
        assert_has(text, "30 games begin");
        chat.settle();
        for id in 1..=30 {
            assert_eq!(
                chat.game(id).mover().place.thread.as_ref(),
                Some(announcement)
            );
        }
    }
}

#[test]
fn a_round_whose_announcement_is_rejected_is_played_in_the_channel() {
    let mut chat = Chat::on(Platform::Discord);
    chat.enter("", 2);
    chat.run("org: tournament start");
    chat.deliver("games");
    chat.settle();
    let announcement = chat.next_job("games").unwrap();
    chat.club.forget_job(announcement.id).unwrap();
    chat.wait("1m");
    assert_eq!(chat.game(1).mover().place, chat.place);
}

#[test]
fn an_open_tournament_goes_with_its_channel() {
    let mut chat = Chat::new();
    chat.enter("starts:2d repeat:weekly", 2);
    chat.lose_place(&chat.place.clone());
    assert_eq!(chat.state(), TournamentState::Cancelled);
    assert_eq!(chat.wait("30d"), "");
}

#[test]
fn a_running_tournament_can_go_on_in_another_channel() {
    let mut chat = Chat::in_tournament("knockout pace:1d", 4);
    chat.lose_place(&chat.place.clone());
    assert_eq!(chat.wait("13d"), "");
    chat.place.channel = "lobby".into();
    chat.refuses("p1: tournament start 1", "Only the creator");
    chat.run("org: tournament start 1");
    chat.wait("2d");
    assert_eq!(
        chat.undecided().len(),
        2,
        "no clock runs before its player has seen the board"
    );
    chat.favourites_win();
    assert_has(&chat.favourites_win(), "@p1 wins!");
}

#[test]
fn a_tournament_that_nobody_takes_elsewhere_is_cancelled_with_its_games() {
    let mut chat = Chat::in_tournament("", 3);
    chat.play_on(1, 2);
    chat.lose_place(&chat.place.clone());
    assert_has(&chat.wait("14d"), "I can no longer post");
    assert_eq!(chat.state(), TournamentState::Cancelled);
    assert!((1..=3).all(|id| !chat.game(id).is_running()));
}
