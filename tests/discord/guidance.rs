//! The bot asks only what it cannot know, and every answer offers the next step.

use super::*;

#[test]
fn a_move_finds_the_only_game_that_it_fits() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    for game in ["byte", "chess", "gounki"] {
        start_game(ann, bob, game);
    }
    assert_eq!(
        ann.autocomplete("move", "move", "Nf3"),
        [json!("g1f3 · Chess #2")]
    );
    let suggested = ann.autocomplete("move", "move", "");
    assert_eq!(suggested.len(), 25);
    assert_says(
        &ann.slash("move", json!({"move": suggested[2]})),
        "in game #3",
    );
    assert_says(&ann.slash("move", json!({"move": "Nf3"})), "in game #2");
    assert!(stored_moves(&bot).starts_with("g1f3 "));
}

#[test]
fn a_question_comes_with_its_choices() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "byte");
    start_game(ann, bob, "chess");
    let question = ann.slash("resign", NOTHING);
    assert_eq!(
        member::labels(&question),
        ["Byte #1 · bob", "Chess #2 · bob"]
    );
    assert_says(&ann.tap(&question, "Chess #2 · bob"), "resigned game #2");
    let board = ann.tap(&ann.slash("games", NOTHING), "Byte #1 · bob");
    assert!(!member::steps(&board).is_empty());
}

#[test]
fn each_command_is_offered_the_games_that_suit_it() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    let cat = Member::new(&discord, 3, "cat");
    start_game(ann, bob, "byte");
    ann.slash("resign", NOTHING);
    ann.message(2);
    start_game(ann, bob, "chess");
    assert_eq!(ann.autocomplete("resign", "id", ""), [json!(2)]);
    assert_eq!(ann.autocomplete("review", "id", ""), [json!(1)]);
    assert_eq!(cat.autocomplete("admin", "id", ""), [json!(1), json!(2)]);
    assert_eq!(cat.autocomplete("board", "id", ""), [json!(2), json!(1)]);
}

#[test]
fn a_newcomer_gets_from_help_to_a_lesson_and_a_game_by_taps() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    let help = ann.slash("help", NOTHING);
    assert!(help.text().lines().count() <= 3);
    assert_says(&ann.tap(&ann.tap(&help, "Learn"), "Byte"), "step 1 of 7");
    let rules = ann.tap(&ann.tap(&help, "Games and rules"), "Gounki");
    assert_says(&ann.tap(&rules, "Learn"), "Gounki, step 1");
    assert_says(
        &ann.tap(&rules, "Play the computer"),
        "Gounki in five lines",
    );
    ann.tap(&rules, "Play someone");
    assert_says(&ann.message(0), "wants to play **Gounki**");
}

#[test]
fn no_answer_to_a_bare_command_is_a_dead_end() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    let commands = discord.state().commands.clone();
    for command in commands.as_array().unwrap() {
        let name = command["name"].as_str().unwrap();
        assert!(!ann.slash(name, NOTHING).components().is_empty(), "/{name}");
    }
}

#[test]
fn a_channel_hears_how_a_game_in_a_thread_ended_and_gets_its_rematch() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    days::manager(&discord).slash("settings", json!({"threads": true}));
    let thread = days::accept_when_posted(&bot, ann, bob).id;
    let inside = Member {
        channel: thread,
        parent: Some(member::CHANNEL),
        ..ann
    };
    inside.slash("resign", NOTHING);
    let result = ann.message(1);
    assert_says(&result, "**bob wins**");
    assert!(result.pings().is_empty());
    inside.tap(&inside.message(1), "Rematch");
    assert_says(&ann.message(2), "wants a rematch");
}
