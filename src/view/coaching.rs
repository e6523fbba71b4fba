//! Moves pointed out on the board: hints, compulsory moves, reviews; and replays.

use serde_json::json;

use super::{Button, Message, Picture, Style, Text, Words, scene, turn};
use crate::command::Tap;
use crate::draw::{Chart, Choices, Drawing, Scene, Standing};
use crate::model::{Analysis, GameRecord, TurningPoint};
use crate::rules::{Game, MoveInfo, NotLegal, Side};

/// The position, with a move pointed out for the side to move.
fn advised(
    words: Words,
    game: &GameRecord,
    board: &dyn Game,
    notation: &str,
) -> (Picture<Scene>, Option<MoveInfo>) {
    let mut picture = scene::of_game(words, game, board, board.turn());
    let advice = board
        .moves()
        .into_iter()
        .find(|info| info.notation == notation);
    let pieces = Vec::from_iter(advice.as_ref().and_then(|info| info.from));
    let targets = Vec::from_iter(
        advice
            .as_ref()
            .and_then(MoveInfo::target)
            .filter(|_| pieces.is_empty()),
    );
    picture.name.push_str("-advice");
    (picture.drawing.last, picture.drawing.choices) = (
        None,
        Choices {
            pieces,
            targets,
            advice: advice.clone(),
        },
    );
    (picture, advice)
}

pub fn hint(words: Words, game: &GameRecord, best: Option<&str>) -> Result<Message, NotLegal> {
    let (picture, advice) = advised(words, game, &*game.replay()?, best.unwrap_or_default());
    let Some(advice) = advice else {
        return Ok(words.get("refusal-trouble").into());
    };
    Ok(Message {
        text: Text::lines([
            turn::heading(words, game),
            words.say("hint", json!({"move": advice.shown()})),
        ]),
        picture: picture.into(),
        buttons: vec![words.button(
            "play-it",
            Tap::Play(game.id, game.turn, advice.notation),
            Style::Main,
        )],
        ..Message::default()
    })
}

/// A refusal, pictured with the first of the moves that the rules demand, and with every piece that could make one.
pub fn demand(
    words: Words,
    game: &GameRecord,
    demanded: &[String],
    refusal: Text,
) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let (mut picture, _) = advised(
        words,
        game,
        &*board,
        demanded.first().map_or("", String::as_str),
    );
    let mut moves = board.moves();
    moves.retain(|info| demanded.contains(&info.notation));
    picture.drawing.choices.pieces = moves.iter().filter_map(|info| info.from).collect();
    picture.drawing.choices.pieces.dedup();
    let option = |info: MoveInfo| Button {
        label: info.shown().to_owned(),
        tap: Tap::Preview(game.id, game.turn, info.notation),
        style: Style::Plain,
    };
    let options = moves.into_iter().map(option).collect();
    Ok(Message {
        picture: picture.into(),
        options,
        ..refusal.into()
    })
}

/// A turning point in words, and pictured with the better move.
fn moment(
    words: Words,
    game: &GameRecord,
    analysis: &Analysis,
    number: usize,
) -> Result<(Text, Picture<Scene>), NotLegal> {
    let TurningPoint {
        ply,
        side,
        ref better,
    } = analysis.turning_points[number - 1];
    let mut board = game
        .kind
        .replay(game.start.as_deref(), &game.moves[..=ply])?;
    let played = board
        .played(ply)
        .map(|played| played.info.shown().to_owned());
    board.undo();
    board.waive_draw();
    let (picture, advice) = advised(words, game, &*board, better);
    let [before, after] = [ply, ply + 1]
        .map(|ply| (100.0 * side.pick(analysis.chances[ply], 1.0 - analysis.chances[ply])).round());
    let variables = json!({
        "number": number, "move-number": ply / 2 + 1, "player": game.person(side), "played": played,
        "better": advice.as_ref().map(MoveInfo::shown), "before": before, "after": after,
    });
    Ok((words.say("turning-point", variables), picture))
}

pub fn review(
    words: Words,
    game: &GameRecord,
    analysis: &Analysis,
    point: Option<u32>,
) -> Result<Message, NotLegal> {
    let numbers = 1..=analysis.turning_points.len();
    let mut moments = numbers
        .clone()
        .map(|number| moment(words, game, analysis, number))
        .collect::<Result<Vec<_>, _>>()?;
    let enlarge = |number: usize| Button {
        label: number.to_string(),
        tap: Tap::Review(game.id, Some(number as u32)),
        style: Style::Plain,
    };
    let mut buttons: Vec<Button> = numbers.clone().map(enlarge).collect();
    if let Some(number) = point
        .map(|point| point as usize)
        .filter(|point| numbers.contains(point))
    {
        let (text, picture) = moments.swap_remove(number - 1);
        buttons.push(words.button("back", Tap::Review(game.id, None), Style::Plain));
        return Ok(Message {
            picture: picture.into(),
            buttons,
            ..Text::lines([turn::heading(words, game), text]).into()
        });
    }

    let chart = Chart {
        title: words.label("review-title"),
        subtitle: words
            .say(
                "review-players",
                json!({"white": game.person(Side::White), "black": game.person(Side::Black)}),
            )
            .bare(),
        values: analysis.chances.clone(),
        guides: [
            (0.0, "side-black"),
            (0.5, "review-even"),
            (1.0, "side-white"),
        ]
        .map(|(value, key)| (value, words.label(key)))
        .into(),
        ends: [1, game.moves.len().div_ceil(2)]
            .map(|number| words.say("move-number", json!({"number": number})).bare()),
        numbered: analysis
            .turning_points
            .iter()
            .map(|point| point.ply + 1)
            .collect(),
    };
    let (lines, pictures): (Vec<Text>, Vec<Picture<Scene>>) = moments.into_iter().unzip();
    let captioned = |(number, picture): (usize, Picture<Scene>)| {
        let better = picture.drawing.choices.advice.as_ref().map(MoveInfo::shown);
        Scene {
            caption: Some(
                words
                    .say("review-caption", json!({"number": number, "move": better}))
                    .bare(),
            ),
            ..picture.drawing
        }
    };
    let summary = Text::lines(
        [words.say("review", json!({"count": lines.len(), "id": game.id}))]
            .into_iter()
            .chain(lines),
    );
    let drawing = Drawing::Sheet(Some(chart), numbers.zip(pictures).map(captioned).collect());
    Ok(Message {
        picture: Some(Picture {
            drawing,
            name: format!("{}-{}-review", game.kind.id(), game.id),
            alt: summary.bare(),
        }),
        buttons,
        ..Text::lines([turn::heading(words, game), summary]).into()
    })
}

pub fn replay(words: Words, game: &GameRecord) -> Result<Message, NotLegal> {
    let mut board = game.replay()?;
    let viewer = game.level().map_or(Side::White, |_| {
        if game.is_computer(Side::White) {
            Side::Black
        } else {
            Side::White
        }
    });
    let mut scenes = Vec::new();
    for _ in 0..=game.moves.len() {
        let mut scene = scene::of_game(words, game, &*board, viewer).drawing;
        // A pointer that jumps between the plates would be a flicker, and a large part of the file.
        scene
            .plates
            .0
            .iter_mut()
            .filter(|plate| plate.standing == Standing::ToMove)
            .for_each(|plate| plate.standing = Standing::Waiting);
        scenes.push(scene);
        board.undo();
    }
    scenes.reverse();
    let text = Text::lines([
        turn::heading(words, game),
        words.say("replay", json!({"count": game.moves.len()})),
    ]);
    let picture = Picture {
        drawing: Drawing::Film(scenes),
        name: format!("{}-{}", game.kind.id(), game.id),
        alt: text.bare(),
    };
    Ok(Message {
        picture: Some(picture),
        ..text.into()
    })
}
