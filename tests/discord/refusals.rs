//! Bad input gets a private answer, and changes nothing.

use super::*;

#[test]
fn bad_moves_are_explained_in_private() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    let cat = Member::new(&discord, 3, "cat");
    let turn = start_game(ann, bob, "byte");
    assert_privately_says(
        &ann.slash("move", json!({"move": "b2-a1"})),
        "can only merge",
    );
    assert_privately_says(
        &ann.slash("move", json!({"move": "@everyone `x`"})),
        "can't read “@\u{200b}everyone \\`x\\`”",
    );
    assert_privately_says(
        &ann.slash("move", json!({"move": "b".repeat(6000)})),
        "at most 500",
    );
    assert_privately_says(
        &bob.slash("move", json!({"move": "c3-d4"})),
        "not your turn",
    );
    assert_privately_says(
        &cat.slash("move", json!({"move": "b2-c3"})),
        "no game in this channel",
    );
    assert_privately_says(&cat.tap(&turn, "h6"), "not a player");
    assert_privately_says(
        &Member {
            guild: 5 << 22,
            ..ann
        }
        .slash("resign", json!({"id": 1})),
        "no game #1",
    );
    assert_eq!(stored_moves(&bot), "");
    assert_eq!(ann.seen().len(), 2);
}

#[test]
fn bad_challenges_are_explained_in_private() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    let other_bot = stand_in::user(901, "Dice");
    assert_privately_says(
        &ann.slash("challenge", json!({"game": "byte", "opponent": ann.user()})),
        "yourself",
    );
    assert_privately_says(
        &ann.slash("challenge", json!({"game": "byte", "opponent": other_bot})),
        "Dice is a bot",
    );
    assert_privately_says(
        &ann.slash("challenge", json!({"game": "ludo"})),
        "don't know the game",
    );
    let without_files = Member {
        bot_permissions: member::BOT_PERMISSIONS ^ 1 << 15,
        ..ann
    };
    assert_privately_says(
        &without_files.slash("challenge", json!({"game": "byte"})),
        "give me: Attach Files.",
    );
    assert_privately_says(&ann.slash("games", NOTHING), "no games or challenges");
}

#[test]
fn stale_button_moves_nothing_and_shows_the_live_board() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    let board = start_game(ann, bob, "byte");
    play(ann, "b2-c3");
    play(bob, "a3-b4");
    let live = ann.tap(&board, "h6");
    assert_privately_says(&live, "earlier turn");
    assert_says(&live, "played `a3-b4`");
    assert_eq!(stored_moves(&bot), "b2-c3 a3-b4");
    let (answer, _) = move_by_taps(ann, &live, &mut fastrand::Rng::with_seed(1));
    assert_says(&answer, "You played");
}

#[test]
fn a_double_tap_or_a_repeated_interaction_plays_once() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    let column = ann.tap(&start_game(ann, bob, "atoms"), "Column d");
    let taps = [ann.send_tap(&column, "d4"), ann.send_tap(&column, "d4")];
    assert_eq!(
        taps.iter()
            .filter(|tap| ann.answer_to(tap).text().contains("You played"))
            .count(),
        1
    );

    // Refused the first time, it would be legal the second.
    let early = ann.send_slash("move", json!({"move": "d6"}));
    assert_says(&ann.answer_to(&early), "not your turn");
    bob.slash("move", json!({"move": "d5"}));
    ann.repeat(&early);
    assert_says(&ann.slash("move", json!({"move": "d3"})), "You played");
    assert_eq!(stored_moves(&bot), "d4 d5 d3");
}

#[test]
fn of_two_who_accept_at_once_one_plays() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    let cat = Member::new(&discord, 3, "cat");
    ann.slash("challenge", json!({"game": "gounki"}));
    let challenge = ann.message(0);
    assert!(challenge.pings().is_empty());
    let taps = [
        bob.send_tap(&challenge, "Accept"),
        cat.send_tap(&challenge, "Accept"),
    ];
    let mut answers = taps.map(|tap| ann.answer_to(&tap).text().to_owned());
    answers.sort();
    assert_eq!(
        answers,
        ["Game #1 has already been accepted.", "Game #1 has begun."]
    );
}

#[test]
fn names_stay_harmless_and_readable() {
    let (discord, _bot) = running();
    let turn = start_game(
        Member::new(&discord, 1, "@everyone <@2> **x**"),
        Member::new(&discord, 2, "Иван 北京 🦊"),
        "byte",
    );
    assert_says(
        &turn,
        "⚪ @\u{200b}everyone \\<@\u{200b}2\\> \\*\\*x\\*\\* vs ⚫ Иван 北京 🦊",
    );
    assert_eq!(turn.pings(), [1]);
}

#[test]
fn commands_past_the_limit_are_refused() {
    let discord = StandIn::start();
    let mut bot = Bot::configure(&discord, 2);
    bot.start(&discord);
    let (ann, bob) = friends(&discord);
    let answers = [ann, ann, ann, bob].map(|member| {
        member
            .slash("games", NOTHING)
            .text()
            .contains("2 commands a minute")
    });
    assert_eq!(answers, [false, false, true, false]);
}
