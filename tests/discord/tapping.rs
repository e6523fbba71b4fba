//! A move in two taps, and what it leaves behind.

use fastrand::Rng;

use super::*;

fn next_board(reader: Member, after: &Message) -> Message {
    reader.discord.wait_for("the next board", |state| {
        let mut messages = state.messages.iter();
        messages.find(|message| message.id > after.id).cloned()
    })
}

fn wait_for_private_messages(player: Member, count: usize) {
    player.discord.wait_until("leftovers to go", |state| {
        let visible = player.visible(state);
        visible
            .iter()
            .filter(|message| message.is_private())
            .count()
            == count
    });
}

#[test]
fn a_move_takes_two_taps_and_seldom_a_third() {
    const MOST_PLIES: usize = 60;
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    let mut rng = Rng::with_seed(1);
    for game in [
        "gounki", "byte", "chess", "polish", "xiangqi", "janggi", "shogi",
    ] {
        let mut board = start_game(ann, bob, game);
        let mut taps = Vec::new();
        while board.text().contains("your move") && taps.len() < MOST_PLIES {
            let player = if board.pings() == [ann.id] { ann } else { bob };
            let (answer, count) = move_by_taps(player, &board, &mut rng);
            assert_says(&answer, "You played");
            taps.push(count);
            board = next_board(ann, &board);
        }
        let mean = taps.iter().sum::<usize>() as f64 / taps.len() as f64;
        assert!(
            taps.len() > 20 && (2.0..=2.3).contains(&mean),
            "{game}: {taps:?}"
        );
    }
}

#[test]
fn a_promotion_and_a_drop_each_take_two_choices() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    let mut board = start_game(ann, bob, "shogi");
    ann.slash("move", json!({"move": "7g7f"}));
    board = next_board(ann, &board);
    bob.slash("move", json!({"move": "△３四歩"}));
    for (player, first, second) in [
        (ann, "b2 B角", "Bb2xh8+"),
        (bob, "g9 S銀", "h8"),
        (ann, "Drop B角", "e5"),
    ] {
        board = next_board(ann, &board);
        let picker = player.tap(&board, first);
        let labels = member::labels(&picker);
        let label = labels
            .iter()
            .find(|label| label.starts_with(second))
            .unwrap();
        assert_says(&player.tap(&picker, label), "You played");
    }
    assert_eq!(stored_moves(&bot), "c3c4 g7g6 b2h8+ g9h8 B@e5");
}

#[test]
fn a_player_who_confirms_sees_a_preview_first() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    assert_says(
        &ann.slash("settings", json!({"confirm": true})),
        "`confirm` on",
    );
    let knight = ann.tap(&start_game(ann, bob, "chess"), "g1 ♘");
    assert_eq!(member::labels(&knight), ["f3", "h3", "Back"]);
    let preview = ann.tap(&knight, "f3");
    assert_says(&preview, "Play `Nf3`?");
    assert_eq!(stored_moves(&bot), "");
    ann.tap(&preview, "Confirm");
    assert_eq!(stored_moves(&bot), "g1f3");
}

#[test]
fn a_picker_removes_the_one_before_and_a_move_removes_the_last() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    let board = start_game(ann, bob, "chess");
    let mut picker = Message::default();
    for piece in ["a2 ♙", "b1 ♘", "e2 ♙"] {
        picker = ann.tap(&board, piece);
        assert_privately_says(&bob.tap(&board, piece), "not your turn");
    }
    wait_for_private_messages(ann, 1);
    wait_for_private_messages(bob, 1);
    ann.tap(&picker, "e4");
    wait_for_private_messages(ann, 0);
    let board = next_board(bob, &board);
    bob.tap(&bob.tap(&board, "e7 ♟"), "e5");
    wait_for_private_messages(bob, 0);
}

#[test]
fn two_devices_play_one_move() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    let board = start_game(ann, bob, "chess");
    let on_phone = ann.tap(&board, "e2 ♙");
    let on_laptop = ann.tap(&board, "d2 ♙");
    let taps = [
        ann.send_tap(&on_phone, "e4"),
        ann.send_tap(&on_laptop, "d4"),
    ];
    let answers = taps.map(|tap| ann.answer_to(&tap).text().contains("You played"));
    let expected = match answers {
        [true, false] => "e2e4",
        [false, true] => "d2d4",
        both_or_neither => panic!("{both_or_neither:?}"),
    };
    assert_eq!(stored_moves(&bot), expected);
}

#[test]
fn the_second_tap_plays_after_a_restart() {
    let (discord, mut bot) = running();
    let (ann, bob) = friends(&discord);
    let picker = ann.tap(&start_game(ann, bob, "chess"), "e2 ♙");
    bot.kill();
    bot.start(&discord);
    assert_says(&ann.tap(&picker, "e4"), "You played");
    assert_eq!(stored_moves(&bot), "e2e4");
}

#[test]
fn the_four_taps_of_older_messages_still_play() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    let mut message = start_game(ann, bob, "chess");
    for id in ["pick/1/0", "piece/1/0/e2", "preview/1/0/e2e4"] {
        message = ann.press(&message, id);
        assert!(message.is_private() && message.file.is_some());
        assert_eq!(stored_moves(&bot), "");
    }
    assert_says(&ann.press(&message, "play/1/0/e2e4"), "You played");
}

#[test]
fn a_board_takes_back_draws_and_resigns_but_asks_before_it_ends_a_game() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "chess");
    play(ann, "e4");
    ann.tap(&ann.message(2), "Take back");
    bob.tap(&bob.message(3), "Accept");
    let board = ann.message(4);
    assert_eq!(stored_moves(&bot), "");

    ann.tap(&ann.tap(&board, "Draw"), "Yes, a draw");
    assert_says(&bob.message(5), "offers a draw");
    let question = bob.tap(&board, "Resign");
    assert_privately_says(&question, "Do you want to resign?");
    assert_eq!(ann.seen().len(), 6);
    bob.tap(&question, "Yes, resign");
    let end = ann.message(6);
    assert_says(
        &end,
        "<@1>, your game is over.\n**ann wins**: bob resigned.",
    );
    assert_eq!(end.pings(), [ann.id]);
}
