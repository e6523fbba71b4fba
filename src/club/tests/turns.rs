//! Moves and offers, and which game a command means.

use super::*;
use crate::rules::Action;

#[test]
fn a_move_goes_to_the_only_game_that_waits_for_it() {
    let mut chat = Chat::playing("atoms");
    chat.run("ann: challenge atoms @cat white; cat: accept");
    chat.refuses("ann: move d4", "Which one?");
    chat.expect(
        "ann: move d4 id:2; ann: move e5",
        "You played e5 in game #1",
    );
    chat.refuses("ann: move e6", "not your turn");
    chat.expect(
        "bob: move e6; ann: games",
        "Atoms #1 · your move against bob · 2027-01-04 12:00 UTC · #club/games\n\
         • Atoms #2 · waiting for cat",
    );
}

#[test]
fn a_game_is_seen_only_in_its_channel_and_by_its_players() {
    let mut chat = Chat::playing("atoms");
    chat.expect("cat: board", "ann is to move");
    chat.place.channel = "lobby".into();
    chat.refuses("cat: board 1", "no game #1");
    chat.refuses("ann: move d4", "no game in this channel");
    assert_eq!(
        chat.send("ann: move d4 id:1").news[0].place.channel,
        "games"
    );
    chat.place.community = "other".into();
    chat.refuses("bob: move d5 id:1", "no game #1");
    chat.expect("bob: games", "Atoms #1");
}

#[test]
fn a_forced_pass_is_played_and_announced() {
    let kind = Kind::from_id("byte").unwrap();
    let until_pass = |seed| {
        let (mut board, mut rng, mut moves) =
            (kind.start(), fastrand::Rng::with_seed(seed), Vec::new());
        loop {
            let chosen = rng.choice(board.moves())?;
            if chosen.action == Action::Pass {
                return Some(moves);
            }
            board.play(&chosen.notation).unwrap();
            moves.push(format!(
                "{}: move {}",
                ["ann", "bob"][moves.len() % 2],
                chosen.notation
            ));
        }
    };
    let moves = (0..).find_map(until_pass).unwrap();
    let mut chat = Chat::playing("byte");
    chat.expect(&moves.join("; "), "has no legal move, and passes.");
    assert_eq!(chat.game(1).moves[moves.len()..], ["pass"]);
}

#[test]
fn a_draw_offer_stands_until_the_opponent_moves() {
    let mut chat = Chat::playing("atoms");
    chat.run("ann: draw");
    chat.refuses("ann: draw", "already made");
    chat.expect("ann: move d4", "A draw is on offer");
    chat.run("bob: move d5");
    chat.refuses("bob: [draw/1]", "no such offer");
    chat.expect("bob: draw; ann: decline", "ann declined the draw");
    chat.expect("bob: draw; ann: draw", "Draw by agreement");
    chat.refuses("ann: move d6", "is over");
}

#[test]
fn a_finished_game_changes_both_ratings_unless_it_is_casual() {
    let mut chat = Chat::playing("atoms");
    let moves = "h6 h5 h4 h7 h3 h8 h2 h1"
        .split(' ')
        .zip(["ann", "bob"].into_iter().cycle());
    let ending = chat.run(
        &moves
            .map(|(notation, player)| format!("{player}: move {notation}"))
            .collect::<Vec<_>>()
            .join("; "),
    );
    assert!(
        ending.contains("bob wins: ann has no legal move.")
            && ending.contains("(-162)")
            && ending.contains("(+162)")
    );
    chat.run("ann: challenge atoms @bob casual; bob: accept; bob: resign");
    chat.expect("cat: leaderboard atoms", "#1 bob 1662?");
    chat.place.community = "other".into();
    chat.expect("cat: leaderboard atoms", "Nobody");
}

#[test]
fn a_request_takes_effect_once_for_its_key() {
    let mut chat = Chat::playing("atoms");
    let request = Request {
        key: Some("event".into()),
        ..chat.request("ann", Ok(Command::Draw(Target::default())))
    };
    assert!(chat.club.handle(&request, chat.now).unwrap().is_some());
    assert!(chat.club.handle(&request, chat.now).unwrap().is_none());
}

#[test]
fn an_export_keeps_names_inside_their_quotes() {
    let mut game = new_game(Kind::from_id("byte").unwrap());
    seat_white(&mut game, Person::new("1", "a\"]\n[b\\"));
    assert!(
        crate::transcript::write(&game)
            .unwrap()
            .contains("[White \"a\\\"] [b\\\\\"]\n")
    );
}

#[test]
fn a_number_is_a_square_where_squares_have_numbers_and_else_a_game() {
    Chat::playing("polish").expect("ann: moves 32", "2 moves for 32");
    let mut chat = Chat::playing("chess");
    chat.expect("ann: moves 1", "20 moves");
    chat.refuses("ann: moves here", "not a square");
    chat.expect("ann: settings language:pl; ann: move Sf3", "Zagrano Nf3");
}

#[test]
fn a_compulsory_capture_is_pictured_and_offered() {
    let mut chat = Chat::playing("polish");
    chat.run("ann: move 32-28; bob: move 19-23");
    chat.refuses("ann: move 31-27", "can only play 28x19");
    let message = shown(&chat.send("ann: move 31-27").reply);
    let crate::draw::Drawing::Board(scene) = message.picture.unwrap().drawing else {
        panic!("it is not a board")
    };
    assert_eq!(scene.choices.advice.unwrap().notation, "28x19");
    let [only] = &message.options[..] else {
        panic!("there is one capture")
    };
    chat.expect(&format!("ann: [{}]", only.tap), "28x19");
}

#[test]
fn a_choices_label_is_read_as_its_move() {
    let mut chat = Chat::playing("chess");
    chat.play_out("Nf3 e5");
    chat.expect("ann: move Nxe5 · capture", "ann played Nxe5");
}
