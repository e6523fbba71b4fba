//! Ladders.

use super::*;

impl Chat {
    /// `p1` is at the top.
    fn with_ladder(players: usize) -> Chat {
        let mut chat = Chat::new();
        for number in 1..=players {
            chat.expect(
                &format!("p{number}: ladder join byte"),
                &format!("#{number}"),
            );
        }
        chat
    }

    /// The names from the top down.
    fn rungs(&mut self) -> String {
        let Event::Ladder(page) = self.send("cat: ladder byte").reply.event else {
            panic!("a ladder was asked for");
        };
        let names = page.rows.into_iter().map(|row| row.rung.player.person.name);
        names.collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_win_takes_the_place_and_nothing_else_does() {
    let mut chat = Chat::with_ladder(4);
    chat.expect("p4: ladder challenge byte @p2", "your move");
    chat.lose(1, "p4");
    chat.run("p4: ladder challenge byte @p2");
    chat.draw(2);
    assert_eq!(chat.rungs(), "p1 p2 p3 p4");
    chat.run("p4: ladder challenge byte @p2");
    assert_has(&chat.lose(3, "p2"), "p4 climbs to #2");
    assert_eq!(chat.rungs(), "p1 p4 p2 p3");
}

#[test]
fn joining_again_keeps_the_place_and_leaving_closes_the_gap() {
    let mut chat = Chat::with_ladder(3);
    chat.expect("p1: [ladder-join/byte]", "You are #1");
    chat.run("p2: ladder leave byte");
    chat.refuses("p2: ladder challenge byte", "not on that ladder");
    chat.expect("p2: ladder join byte", "#3");
    assert_eq!(chat.rungs(), "p1 p3 p2");
}

#[test]
fn a_challenge_reaches_five_places_up_and_three_may_be_out() {
    let mut chat = Chat::with_ladder(7);
    chat.refuses(
        "p7: ladder challenge byte @p1",
        "only the 5 players just above",
    );
    chat.refuses(
        "p2: ladder challenge byte @p3",
        "only the 5 players just above",
    );
    chat.refuses("p7: ladder challenge byte @cat", "cat is not on");
    chat.refuses("p1: ladder challenge byte", "at the top");
    chat.run("p3: vacation 2d");
    for opponent in ["p2", "p4", "p5"] {
        chat.expect("p7: ladder challenge byte", opponent);
    }
    chat.refuses("p7: ladder challenge byte @p6", "3 challenges out");
    chat.lose(1, "p7");
    chat.refuses("p7: ladder challenge byte @p4", "already playing");
    chat.refuses("p7: ladder challenge byte @p3", "on vacation");
    chat.run("p7: [ladder-challenge/byte]");
}

#[test]
fn a_timeout_drops_a_player_off() {
    for plies in 0..4 {
        let mut chat = Chat::with_ladder(3);
        chat.run("p3: ladder challenge byte @p1");
        chat.play_on(1, plies);
        let game = chat.game(1);
        let late = game.person(game.to_move).name;
        assert_has(
            &chat.wait("3d"),
            &format!("{late} ran out of time, and drops off"),
        );
        assert_eq!(chat.rungs(), if late == "p1" { "p3 p2" } else { "p1 p2" });
    }
}

#[test]
fn a_defender_gets_the_board_where_they_joined() {
    let mut chat = Chat::with_ladder(1);
    chat.place.channel = "hidden".into();
    chat.run("p2: ladder join byte; p2: ladder challenge byte");
    let game = chat.game(1);
    for side in Side::BOTH {
        let is_defender = game.person(side).name == "p1";
        assert_eq!(game.seats[side].place.channel == "games", is_defender);
    }
}

#[test]
fn a_defender_who_leaves_gives_the_place_to_the_first_challenger() {
    let mut chat = Chat::with_ladder(4);
    chat.run("p4: ladder challenge byte @p1; p3: ladder challenge byte @p1");
    chat.expect("p1: ladder leave byte", "p4 climbs to #1");
    assert_eq!(chat.rungs(), "p4 p2 p3");
}

#[test]
fn a_defender_whose_channel_is_gone_does_not_keep_the_place_for_ever() {
    let mut chat = Chat::with_ladder(1);
    chat.place.channel = "lobby".into();
    chat.run("p2: ladder join byte; p2: ladder challenge byte");
    chat.play_on(1, 2);
    let gone = Place::new(Platform::Console, "club", "games");
    chat.club
        .place_lost(&gone, Extent::WithItsThreads, chat.now)
        .unwrap();
    chat.wait("14d");
    assert_eq!(chat.rungs(), "p2");
}

#[test]
fn one_player_cannot_challenge_another_again_and_again() {
    let mut chat = Chat::with_ladder(2);
    (0..3).for_each(|_| drop(chat.run("p2: ladder challenge byte; p2: resign")));
    chat.refuses("p2: ladder challenge byte @p1", "3 times in the last day");
    chat.wait("1d");
    chat.run("p2: ladder challenge byte");
}

#[test]
fn a_barred_or_erased_player_is_taken_off() {
    let mut chat = Chat::with_ladder(3);
    chat.run("mod: admin bar @p1; p2: forget-me yes");
    chat.refuses("p1: ladder join byte", "barred");
    assert_eq!(chat.rungs(), "p3");
}

#[test]
fn each_game_in_each_server_has_a_ladder_of_its_own() {
    let mut chat = Chat::with_ladder(13);
    chat.expect("p13: ladder", "page 2 of 2");
    chat.expect("p13: ladder join chess", "#1");
    chat.expect("cat: ladder", "13 players, led by p1");
    chat.place.community = "other".into();
    chat.expect("p13: ladder show", "Nobody is on a ladder");
}
