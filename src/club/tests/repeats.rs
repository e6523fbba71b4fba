//! A button, a reply or a command that is sent twice reaches only what it was meant for.

use super::*;

/// Ann plays Bob in game 1 and Cat in game 2.
fn two_games(platform: Platform) -> Chat {
    let mut chat = Chat::on(platform);
    chat.run(
        "ann: challenge atoms @bob white; bob: accept; \
         ann: challenge atoms @cat white; cat: accept",
    );
    chat
}

impl Chat {
    /// The Accept and Decline buttons of the offer that a line makes.
    fn offer(&mut self, line: &str) -> [String; 2] {
        let buttons = shown(&self.send(line).news[0]).buttons;
        [0, 1].map(|index| format!("[{}]", buttons[index].tap))
    }

    fn reply(&mut self, to: &str, line: &str) -> String {
        let (speaker, words) = line.split_once(": ").unwrap();
        let key = Some(format!("{line} to {to}"));
        let request = Request {
            key,
            in_reply_to: Some(to.to_owned()),
            ..self.request(speaker, parse(words))
        };
        said([&self.submit(&request).reply])
    }

    fn last_message(&mut self) -> String {
        self.deliver("games").pop().unwrap().0
    }
}

#[test]
fn a_button_answers_only_its_own_offer() {
    let mut chat = Chat::playing("atoms");
    let [accept_old, decline_old] = chat.offer("ann: draw");
    chat.run("ann: move d4; bob: move d5");
    let [_, decline_takeback] = chat.offer("ann: takeback");
    let [accept_new, _] = chat.offer("ann: draw");
    for stale in [&*accept_old, &decline_old, "[draw/1]", "[refuse/1]"] {
        chat.refuses(&format!("bob: {stale}"), "no such offer");
    }
    assert!(
        !chat
            .run(&format!("bob: {decline_takeback}"))
            .contains("draw")
    );
    chat.expect(&format!("bob: {accept_new}"), "Draw by agreement");
}

#[test]
fn buttons_from_before_offers_had_numbers_answer_the_offers_of_that_time() {
    for (column, button, outcome) in [
        ("draw_offer", "draw/1", "Draw by agreement"),
        ("draw_offer", "refuse/1", "declined the draw"),
        ("takeback_offer", "takeback/1/1", "taken back"),
        ("takeback_offer", "refuse/1", "declined the takeback"),
    ] {
        let mut chat = Chat::playing("atoms");
        chat.run("ann: move d4");
        chat.sql(&format!("UPDATE games SET {column} = 'white'"));
        chat.expect(&format!("bob: [{button}]"), outcome);
    }
}

#[test]
fn a_command_sent_twice_does_not_go_on_to_another_game() {
    for (before, command) in [
        ("bob: draw", "ann: draw"),
        (
            "ann: challenge byte; ann: move d4 id:1; bob: move d5",
            "ann: cancel",
        ),
        (
            "dan: challenge byte @ann; eve: challenge byte",
            "ann: accept",
        ),
        ("dan: challenge byte @ann; bob: draw", "ann: decline"),
        (
            "ann: move d4 id:1; bob: move d5; ann: move d6 id:1; bob: takeback; ann: resign 2",
            "ann: takeback",
        ),
    ] {
        let mut chat = two_games(Platform::Console);
        chat.run(&format!("{before}; {command}; ann: games"));
        chat.refuses(command, "sent that a moment ago");
        chat.wait("6m");
        chat.run(command);
    }
}

#[test]
fn a_repeat_does_not_accept_a_draw_that_was_offered_in_between() {
    let mut chat = two_games(Platform::Console);
    chat.run("bob: draw; ann: draw; cat: draw");
    chat.refuses("ann: draw", "sent that a moment ago");
}

#[test]
fn the_same_command_for_something_new_is_no_repeat() {
    let mut chat = two_games(Platform::Console);
    chat.run("bob: draw; ann: decline; cat: draw; ann: decline");
    chat.run("bob: draw; ann: draw; ann: move d4; ann: draw");
}

#[test]
fn a_vacation_asked_for_twice_goes_on_and_is_paid_for_once() {
    for (command, left) in [
        ("ann: vacation", "0 days are left"),
        ("ann: vacation 7d", "23 days are left"),
    ] {
        let mut chat = Chat::playing("atoms");
        let first = chat.send(command).reply.event;
        chat.wait("1m");
        let second = chat.send(command);
        assert!(
            second.reply.event == first
                && second.news.is_empty()
                && said([&second.reply]).contains(left)
        );
    }
}

#[test]
fn accept_means_a_standing_offer_and_not_a_strangers_challenge() {
    let mut chat = Chat::playing("atoms");
    chat.run("ann: move d4; ann: takeback; eve: challenge byte");
    chat.expect("bob: accept", "taken back");
    chat.refuses("bob: accept", "add id:2");
}

#[test]
fn a_reply_goes_to_what_it_replies_to_or_nowhere() {
    let mut chat = Chat::on(Platform::Matrix);
    chat.run("ann: challenge atoms @bob white; bob: accept");
    let first_board = chat.last_message();
    chat.run("ann: resign; ann: challenge atoms @bob white; bob: accept");
    let second_board = chat.last_message();
    let last_board = chat.reply(&first_board, "ann: move d4");
    assert!(last_board.starts_with("Game #1 is over.\nAtoms #1"));
    assert_eq!(chat.reply(&first_board, "ann: resign"), "Game #1 is over.");
    assert!(
        chat.reply("chat", "ann: move d4")
            .contains("can't tell which game")
    );
    assert!(
        chat.reply(&first_board, "ann: move d4 id:2")
            .contains("named another number")
    );
    assert!(
        chat.reply(&first_board, "ann: board")
            .contains("ann resigned")
    );
    assert!(chat.game(2).moves.is_empty());

    assert!(
        chat.reply(&second_board, "ann: move z")
            .contains("can't read")
    );
    let refusal = chat.last_message();
    assert!(chat.reply(&refusal, "ann: move d4").contains("in game #2"));
    assert!(
        chat.reply(&second_board, "bob: move d5")
            .contains("earlier turn")
    );

    chat.run("cat: challenge byte");
    let withdrawn = chat.last_message();
    chat.run("cat: cancel; dan: challenge gounki");
    chat.deliver("games");
    assert!(
        chat.reply(&withdrawn, "bob: accept")
            .contains("no open challenge #3")
    );
}

#[test]
fn a_reply_to_a_lapsed_offer_does_not_answer_a_later_one() {
    let mut chat = two_games(Platform::Matrix);
    chat.run("bob: draw");
    let lapsed = chat.last_message();
    chat.run("ann: decline; bob: draw");
    let standing = chat.last_message();
    for answer in ["ann: draw", "ann: accept", "ann: decline"] {
        assert!(chat.reply(&lapsed, answer).contains("no such offer"));
    }
    assert!(
        chat.reply(&standing, "ann: accept")
            .contains("You accepted the offer in game #1")
    );
}
