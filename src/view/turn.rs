//! A game's messages: its turns, its offers and its end.

use serde_json::json;

use super::{Button, Message, Style, Text, Words, clock, help, scene, standings};
use crate::command::Tap;
use crate::model::{Cause, GameRecord, News, Offer, Outcome, Verdict};
use crate::rules::{Action, Game, NotLegal, Played, Side, Tally};

pub fn heading(words: Words, game: &GameRecord) -> Text {
    let [white, black] = Side::BOTH.map(|side| game.person(side));
    words.say(
        "heading",
        json!({"kind": game.kind, "id": game.id, "white": white, "black": black}),
    )
}

/// The heading, and a text that knows the game's number.
pub fn about(words: Words, game: &GameRecord, key: &str) -> Text {
    Text::lines([heading(words, game), words.say(key, json!({"id": game.id}))])
}

pub fn turn(words: Words, game: &GameRecord, news: News) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let (story, actor) = match news {
        News::Started { .. } => (words.say("started", json!({"rated": game.rated})), None),
        News::Moved { plies, by } => (last_moves(words, game, &*board, plies), Some(by)),
        News::Ended { by } => (Text::default(), by),
        News::Resumed => (words.get("resumed"), None),
        News::TakenBack { plies } => (words.say("taken-back", json!({"count": plies})), None),
    };
    let lesson = match news {
        News::Started { teach: true } => help::in_brief(words, game.kind),
        _ => Text::default(),
    };
    // At the end, whoever did not bring it about needs to be told.
    let told = |side: &Side| {
        !game.is_computer(*side)
            && if game.is_running() {
                *side == game.to_move
            } else {
                Some(*side) != actor
            }
    };
    let viewer = if game.is_computer(game.to_move) {
        !game.to_move
    } else {
        game.to_move
    };
    let pings: Vec<_> = Side::BOTH
        .iter()
        .filter(|side| told(side))
        .map(|&side| game.person(side))
        .collect();
    let state = match &game.outcome {
        Some(outcome) => {
            let look_back = if game.both_have_moved() {
                words.say("look-back", json!({"id": game.id}))
            } else {
                Text::default()
            };
            Text::lines([
                result(words, game, &*board, outcome),
                look_back,
                Text::join(pings.iter().map(Text::mention), " "),
            ])
        }
        None if game.waits_for_computer() => {
            words.say("thinking", json!({"player": game.person(game.to_move)}))
        }
        None => Text::lines([
            Text::join(
                [your_move(words, game), how_to_move(words, game, &*board)],
                " ",
            ),
            clock::deadline(words, game),
        ]),
    };
    Ok(Message {
        text: Text::paragraphs([lesson, Text::lines([heading(words, game), story, state])]),
        pings,
        picture: scene::of_game(words, game, &*board, viewer).into(),
        buttons: buttons(words, game),
        ..Message::default()
    })
}

pub fn board(words: Words, game: &GameRecord, viewer: Option<Side>) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let to_move = json!({"player": game.person(game.to_move), "side": game.to_move});
    let state = match &game.outcome {
        Some(outcome) => result(words, game, &*board, outcome),
        None => Text::lines([words.say("to-move", to_move), clock::deadline(words, game)]),
    };
    Ok(Message {
        text: Text::lines([
            heading(words, game),
            last_moves(words, game, &*board, 1),
            state,
        ]),
        picture: scene::of_game(words, game, &*board, viewer.unwrap_or(game.to_move)).into(),
        buttons: buttons(words, game),
        ..Message::default()
    })
}

pub fn imported(words: Words, game: &GameRecord, has_more: bool) -> Result<Message, NotLegal> {
    let shown = board(words, game, None)?;
    let variables = json!({"id": game.id, "count": game.moves.len(), "more": has_more});
    Ok(Message {
        text: Text::lines([shown.text.clone(), words.say("imported", variables)]),
        ..shown
    })
}

fn buttons(words: Words, game: &GameRecord) -> Vec<Button> {
    let (id, is_over) = (game.id, !game.is_running());
    let all = [
        (
            "move",
            Tap::Pick(id, game.turn),
            Style::Main,
            !is_over && !game.waits_for_computer(),
        ),
        (
            "hint",
            Tap::Hint(id),
            Style::Plain,
            !is_over && game.level().is_some(),
        ),
        ("rules", Tap::Rules(game.kind), Style::Plain, !is_over),
        (
            "rematch",
            Tap::Rematch(id),
            Style::Main,
            is_over && !game.is_imported(),
        ),
        (
            "replay",
            Tap::Replay(id),
            Style::Plain,
            is_over && game.both_have_moved(),
        ),
        (
            "review",
            Tap::Review(id, None),
            Style::Plain,
            is_over && game.both_have_moved(),
        ),
    ];
    all.into_iter()
        .filter(|(.., fits)| *fits)
        .map(|(name, tap, style, _)| words.button(name, tap, style))
        .collect()
}

fn your_move(words: Words, game: &GameRecord) -> Text {
    let player = Text::mention(&game.person(game.to_move));
    let offer = game
        .draw_offer
        .filter(|&by| by != game.to_move)
        .map(|_| words.get("draw-stands"));
    Text::join(
        [words.say("your-move", json!({"player": player, "side": game.to_move}))]
            .into_iter()
            .chain(offer),
        " ",
    )
}

/// Each player is told once.
fn how_to_move(words: Words, game: &GameRecord, board: &dyn Game) -> Text {
    let moves = board.moves();
    match moves.get(moves.len() * 3 / 7) {
        Some(example) if !game.both_have_moved() => {
            words.say("how-to-move", json!({"example": example.shown()}))
        }
        _ => Text::default(),
    }
}

fn last_moves(words: Words, game: &GameRecord, board: &dyn Game, plies: usize) -> Text {
    // Two players' conditional moves can chain for longer than a message holds.
    let first = board.plies().saturating_sub(plies.min(6));
    let tell = |played: Played| {
        let player = &game.person(played.side);
        let key = if played.info.action == Action::Pass {
            "passed"
        } else {
            "played"
        };
        let opening = words.say(key, json!({"player": player, "move": played.info.shown()}));
        Text::join([opening, consequences(words, &played, board)], " ")
    };
    Text::lines(
        (first..board.plies())
            .filter_map(|ply| board.played(ply))
            .map(tell),
    )
}

/// What a move took off the board.
pub fn consequences(words: Words, played: &Played, board: &dyn Game) -> Text {
    let own = played
        .info
        .from
        .filter(|_| played.info.action == Action::Remove);
    let (diagram, others) = (
        board.diagram(),
        played
            .removed
            .iter()
            .filter(|(square, _)| Some(*square) != own),
    );
    let squares: Vec<_> = others.map(|(square, _)| diagram.name(*square)).collect();
    let Some((_, first)) = played.removed.first().filter(|_| !squares.is_empty()) else {
        return Text::default();
    };
    let key = match (played.info.action, diagram.tally[played.side]) {
        (_, Tally::Score { .. }) => "scored",
        (Action::Capture | Action::Promote { .. }, _) => "captured",
        _ => "decayed",
    };
    words.say(
        key,
        json!({"squares": squares, "count": squares.len(), "side": first.side()}),
    )
}

fn result(words: Words, game: &GameRecord, board: &dyn Game, outcome: &Outcome) -> Text {
    let winner = outcome.verdict.winner().unwrap_or(Side::White);
    let people = json!({"winner": game.person(winner), "loser": game.person(!winner),
                        "verdict": outcome.verdict, "kind": game.kind, "late": game.person(game.to_move)});
    let changes = outcome.ratings.map(|changes| {
        let each =
            Side::BOTH.map(|side| standings::change(words, &game.person(side), changes[side]));
        words.say("ratings", json!({"changes": Text::join(each, ", ")}))
    });
    let was_to_count = game.rated && outcome.verdict != Verdict::Cancelled;
    let note = changes.or_else(|| {
        was_to_count.then(|| {
            words.get(if outcome.voided {
                "voided"
            } else {
                "not-counted"
            })
        })
    });
    let cause = board
        .ending()
        .filter(|_| game.is_imported())
        .map_or(outcome.cause, |ending| Cause::Rules(ending.reason));
    Text::lines(
        [words.say(&format!("end-{}", cause.name()), people)]
            .into_iter()
            .chain(note),
    )
}

pub fn offered(words: Words, game: &GameRecord, offer: Offer, by: Side) -> Message {
    let (player, opponent) = (&game.person(by), &game.person(!by));
    let variables = json!({"player": player, "opponent": Text::mention(opponent), "offer": offer, "id": game.id});
    let answer = |agrees| Tap::AnswerOffer(game.id, offer, game.offer_number(offer), agrees);
    Message {
        text: Text::lines([heading(words, game), words.say("offered", variables)]),
        pings: vec![opponent.clone()],
        buttons: vec![
            words.button("accept", answer(true), Style::Main),
            words.button("decline", answer(false), Style::Plain),
        ],
        ..Message::default()
    }
}

pub fn offer_declined(words: Words, game: &GameRecord, offer: Offer, by: Side) -> Message {
    let declined = words.say(
        "offer-declined",
        json!({"player": game.person(by), "offer": offer}),
    );
    Text::lines([heading(words, game), declined]).into()
}
