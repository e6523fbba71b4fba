//! What chess's relatives ask of the club: sides, set-ups, handicaps and sets of pieces.

use super::*;
use crate::draw::Drawing;

#[test]
fn a_side_goes_by_its_games_own_name() {
    let mut chat = Chat::new();
    chat.refuses(
        "ann: challenge shogi @bob side:red",
        "The sides in Shogi are sente, gote.",
    );
    chat.refuses(
        "ann: challenge chess @bob side:red",
        "The sides in Chess are white, black.",
    );
    chat.expect("dan: challenge janggi white", "dan plays Cho");
    chat.expect("ann: challenge xiangqi @bob red", "ann plays Red");
    chat.expect("ann: challenge shogi @cat 後手", "ann plays Gote");
    chat.expect("cat: accept", "@cat, your move as Sente");
}

#[test]
fn han_sets_up_first_and_cho_then_moves_first() {
    let mut chat = Chat::new();
    chat.expect(
        "ann: challenge janggi @bob cho; bob: accept",
        "@bob, your move as Han. First choose",
    );
    chat.refuses("ann: move HEEH", "turn");
    chat.expect(
        "bob: [play/1/0/eheh]",
        "bob set up EHEH: elephants on the left.",
    );
    let said = chat.run("ann: move 마상마상");
    assert_has(&said, "@ann, your move as Cho");
    assert!(!said.contains("passes"), "{said}");
    // Nobody has moved yet, so the game can still be called off.
    chat.expect("bob: cancel", "called off");
}

#[test]
fn a_pass_that_would_end_the_game_is_announced() {
    let mut chat = Chat::new();
    chat.run("ann: challenge janggi @bob cho; bob: accept; bob: move HEEH; ann: move HEEH");
    let said = chat.run("ann: move pass");
    assert_has(&said, "ann passed.");
    assert_has(&said, "A second pass in a row ends the game on points.");
    chat.expect(
        "bob: move pass",
        "bob wins on points, after two passes in a row.",
    );
}

#[test]
fn a_handicap_is_casual_and_stays_with_its_giver_in_a_rematch() {
    let mut chat = Chat::new();
    chat.refuses(
        "ann: challenge chess @bob handicap:rook",
        "Chess has no handicaps",
    );
    let said = chat.run("ann: challenge shogi @bob handicap:two-piece rated:yes");
    assert_has(&said, "Casual · ann plays Sente");
    assert_has(&said, "without two pieces: rook and bishop");
    chat.expect("bob: accept", "@bob, your move as Gote");
    chat.run("bob: move S-6b; ann: move P-7f; ann: resign");
    chat.expect("bob: rematch; ann: accept", "@bob, your move as Gote");
    assert_eq!(chat.game(2).handicap().unwrap().id, "two-piece");
    assert!(!chat.game(2).rated);
}

#[test]
fn a_handicap_game_between_people_does_not_shut_that_start_to_practice() {
    let mut chat = Chat::new();
    chat.run(
        "ann: challenge shogi @bob handicap:lance; bob: accept; bob: move P-3d; ann: move P-7f",
    );
    chat.run("cat: practice shogi handicap:lance level:1");
    chat.think();
    assert_eq!(chat.game(2).moves.len(), 1);
}

#[test]
fn every_handicap_can_be_asked_for() {
    for handicap in Kind::from_id("shogi").unwrap().handicaps() {
        for name in [handicap.id, handicap.native] {
            let mut chat = Chat::new();
            chat.run(&format!(
                "ann: challenge shogi handicap:{name}; bob: accept"
            ));
            assert_eq!(chat.game(1).handicap(), Some(handicap));
        }
    }
}

#[test]
fn a_button_plays_its_move_where_the_bare_squares_would_be_asked_about() {
    let mut chat = Chat::new();
    chat.run("ann: challenge xiangqi @bob red; bob: accept");
    chat.run("ann: move R1+1; bob: move R1+1; ann: move R1=2; bob: move R1+1");
    chat.refuses("ann: move h2e2", "Rh2-e2, Ch3-e3");
    let offered = shown(&chat.send("ann: [piece/1/4/h2]").reply).options;
    let to_e2 = offered.iter().find(|button| button.label == "e2").unwrap();
    chat.expect(&format!("ann: [{}]", to_e2.tap), "ann played Rh2-e2");
}

#[test]
fn a_vote_is_counted_where_its_bare_squares_would_be_asked_about() {
    let kind = Kind::from_id("xiangqi").unwrap();
    let mut game = new_game(kind);
    game.moves = ["i1i2", "a10a9", "i2h2", "a9a8"].map(String::from).into();
    game.tally = vec![VoteCount {
        notation: "h2e2".into(),
        votes: 1,
    }];
    let place = game.mover().place.clone();
    let board = Notice::new(
        place,
        Event::Board {
            game,
            viewer: Some(Side::White),
        },
    );
    assert_has(&said([&board]), "Rh2-e2");
}

#[test]
fn a_formation_in_a_game_between_people_is_still_open_to_practice() {
    let mut chat = Chat::new();
    chat.run("ann: challenge janggi @bob han; bob: accept; ann: move HEEH");
    chat.run("ann: practice janggi han; ann: move HEEH id:2");
    assert_eq!(chat.game(2).moves[0], "heeh");
}

#[test]
fn a_check_is_told_where_the_notation_has_no_sign_for_it() {
    let mut chat = Chat::playing("shogi");
    let quiet = chat.run("ann: move 7g7f; bob: move 3c3d");
    assert!(!quiet.contains("Check"), "{quiet}");
    chat.expect("ann: move 33角成", "Bb2-g7+. Check.");
}

#[test]
fn each_player_sees_their_own_set_of_pieces() {
    let mut chat = Chat::playing("makruk");
    chat.expect("ann: settings pieces:kanji", "pieces traditional");
    for (player, set) in [("ann", PieceSet::Traditional), ("bob", PieceSet::Readable)] {
        let board = shown(&chat.send(&format!("{player}: board")).reply);
        let Drawing::Board(scene) = board.picture.unwrap().drawing else {
            panic!("it is no board");
        };
        assert_eq!(scene.piece_set, set);
    }
}
