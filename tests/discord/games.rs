//! Whole games, as friends play them.

use fastrand::Rng;

use super::*;

fn by_command(player: Member, _: &Message, rng: &mut Rng) {
    let chosen = rng.choice(player.autocomplete("move", "move", "")).unwrap();
    assert_privately_says(&player.slash("move", json!({"move": chosen})), "You played");
}

fn by_picker(player: Member, turn: &Message, rng: &mut Rng) {
    assert_says(&move_by_taps(player, turn, rng).0, "You played");
}

fn play_whole_game(game: &str, make_move: fn(Member, &Message, &mut Rng)) {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    let mut turn = start_game(ann, bob, game);
    let mut index = 1;
    let mut rng = Rng::with_seed(4);
    assert_says(&turn, "in five lines");
    while turn.text().contains("your move") {
        let player = if turn.text().contains("as White") {
            ann
        } else {
            bob
        };
        assert_eq!(turn.pings(), [player.id]);
        make_move(player, &turn, &mut rng);
        index += 1;
        turn = ann.message(index);
        discord.wait_until("at most four messages", |state| {
            player.visible(state).len() <= 4
        });
    }
    assert!(index > 20, "the game was a real one");
    assert_says(&turn, "Ratings: ");
    assert_eq!(
        image::load_from_memory(turn.file.as_ref().unwrap())
            .unwrap()
            .width(),
        704
    );
    discord.wait_until("all but the rules and the last board to go", |state| {
        let left = state.messages.iter().filter(|message| !message.deleted);
        let has_buttons = left.map(|message| !message.components().is_empty());
        has_buttons.eq([false, true])
    });

    let leaderboard = ann.slash("leaderboard", json!({"game": game}));
    assert!(
        !leaderboard.is_private()
            && leaderboard.text().contains("ann")
            && leaderboard.text().contains("bob")
    );
    assert!(
        bob.slash("export", NOTHING)
            .file
            .unwrap()
            .starts_with(b"[Event ")
    );
    bob.tap(&turn, "Rematch");
    ann.tap(&turn, "Rematch");
    assert_says(&ann.message(index + 2), "⚪ bob vs ⚫ ann");
}

#[test]
fn atoms_by_command() {
    play_whole_game("atoms", by_command);
}

#[test]
fn atoms_by_picker() {
    play_whole_game("isotopes", by_picker);
}

#[test]
fn byte_by_command() {
    play_whole_game("byte10", by_command);
}

#[test]
fn byte_by_picker() {
    play_whole_game("byte", by_picker);
}

#[test]
fn gounki_by_command() {
    play_whole_game("gounki", by_command);
}

#[test]
fn gounki_by_picker() {
    play_whole_game("gounki", by_picker);
}

#[test]
fn english_draughts_by_picker() {
    play_whole_game("english", by_picker);
}

#[test]
fn the_picker_offers_every_promotion() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    ann.slash(
        "import",
        json!({"text": "[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"]", "opponent": bob.user()}),
    );
    bob.tap(&bob.message(0), "Accept");
    let labels = member::labels(&ann.message(1));
    let promotions = [
        "a8=B · bishop",
        "a8=N · knight",
        "a8=Q+ · queen",
        "a8=R+ · rook",
    ];
    assert_eq!(labels[3..7], promotions);
    assert_eq!(ann.autocomplete("move", "move", "a8r"), [json!("a7a8r")]);
}

#[test]
fn all_64_first_drops_can_be_picked() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    let board = start_game(ann, bob, "atoms");
    let columns = member::steps(&board);
    let squares = columns
        .iter()
        .flat_map(|(column, _)| member::steps(&ann.tap(&board, column)));
    assert_eq!(squares.map(|(_, taps)| taps).collect::<Vec<_>>(), [1; 64]);
    assert_eq!(ann.autocomplete("move", "move", "H").len(), 8);
    assert_eq!(ann.autocomplete("board", "id", "bo"), [json!(1)]);
}

#[test]
fn every_page_fits_a_message() {
    let (discord, _bot) = running();
    let (ann, _) = friends(&discord);
    let commands = discord.state().commands.clone();
    let rules = commands
        .as_array()
        .unwrap()
        .iter()
        .find(|command| command["name"] == "rules")
        .unwrap();
    for choice in rules["options"][0]["choices"].as_array().unwrap() {
        for reader in [
            ann,
            Member {
                locale: "pl",
                ..ann
            },
        ] {
            let page = reader.slash("rules", json!({"game": choice["value"]}));
            assert!(page.file.is_some() && !page.text().ends_with('…'));
        }
    }
    assert!(
        !ann.slash("help", json!({"command": "all"}))
            .text()
            .ends_with('…')
    );
}

#[test]
fn a_draw_is_agreed_by_button() {
    let (discord, _bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "byte");
    ann.slash("draw", NOTHING);
    let offer = bob.message(2);
    assert_eq!(offer.pings(), [bob.id]);
    assert_privately_says(&ann.tap(&offer, "Accept"), "no such offer");
    bob.tap(&offer, "Accept");
    assert_says(&ann.message(3), "**Draw** by agreement");
}
