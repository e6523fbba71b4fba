//! Which message each event gets.

use super::heading::under_heading;
use super::{
    advice, blocks, catalogue, challenge, clock, conditions, export, help, history, import, ladder,
    leaderboard, lesson, listings, lobby, next_step, offer, outcome, picker, profile, puzzle,
    refusal, replay, review, rules, settings, tournament, turn, vacation,
};
use crate::model::{Event, GameRecord, Notice, Refusal, Source};
use crate::rules::{NotLegal, Side};
use crate::view::{Message, Phrase, Span, Text, Words};

/// A notice in its reader's language, time zone and theme. Fails only for a stored game whose moves
/// are not legal.
pub fn render(notice: &Notice) -> Result<Message, NotLegal> {
    let words = Words::new(notice.language, notice.place.platform);
    let game_apart = notice.event.game().filter(|game| !game.has_one_place());
    let alone_here = game_apart.and_then(|game| game.side_of(notice.reader?));
    let mut message = compose(words, &notice.event, alone_here)?;
    let is_dead_end = message.options.is_empty() && message.buttons.is_empty();
    if is_dead_end && notice.reply_to.is_some() {
        message.buttons = next_step::after(words, &notice.event, notice.about);
    }
    if let Some(game) = game_apart {
        only_name_those_elsewhere(&mut message, game, alone_here);
    }
    message.text.set_zone(&notice.zone);
    if let Some(picture) = &mut message.picture {
        picture.drawing.set_style(notice.theme, notice.piece_set);
    }
    Ok(message)
}

/// A mention holds its person's id, which must not cross from one place to another.
fn only_name_those_elsewhere(message: &mut Message, game: &GameRecord, here: Option<Side>) {
    let local = here.map(|side| game.person(side));
    message
        .pings
        .retain(|person| Some(person) == local.as_ref());
    for span in &mut message.text.spans {
        if let Span::Mention(person) = span
            && Some(&*person) != local.as_ref()
        {
            *span = Span::Quoted(person.name.clone());
        }
    }
}

/// `alone_here` is the reader's side, in a game whose other side is in another place.
fn compose(words: Words, event: &Event, alone_here: Option<Side>) -> Result<Message, NotLegal> {
    let about = |game: &GameRecord, phrase: Phrase| -> Message {
        under_heading(words, game, [words.text(phrase)]).into()
    };
    Ok(match event {
        Event::Refused(refusal) => refusal::explain(words, refusal)?,
        Event::Done(receipt) => words.text(receipt).into(),

        // Challenges and games.
        Event::Challenged(challenge) => challenge::issued(words, challenge),
        Event::ChallengeClosed { challenge, why } => challenge::closed(words, challenge, *why),
        Event::Waiting(challenge) => lobby::waiting(words, challenge),
        Event::Lobby(seeks) => lobby::show(words, seeks),
        Event::Blocks(blocked) => blocks::list(words, blocked),
        Event::Turn { game, news } => turn::announce(words, game, *news, alone_here)?,
        Event::Board { game, viewer } => turn::board(words, game, *viewer)?,
        Event::Moves { game, square } => picker::list(words, game, *square)?,
        Event::Picker { game, square } => picker::choose(words, game, *square)?,
        Event::DropPicker { game, group } => picker::choose_drop(words, game, *group)?,
        Event::ConfirmConcession { game, concession } => offer::confirm(words, game, *concession),
        Event::Result(game) => outcome::report(words, game)?,
        Event::Preview { game, notation } => picker::preview(words, game, notation)?,
        Event::Offered { game, offer, by } => offer::made(words, game, *offer, *by),
        Event::OfferDeclined { game, offer, by } => offer::declined(words, game, *offer, *by),
        Event::Games { listings, withheld } => listings::games(words, listings, *withheld),
        Event::GamesToWatch { whose, listings } => {
            listings::to_watch(words, whose.as_ref(), listings)
        }
        Event::Voided(game) => about(game, Phrase::Voided),
        Event::ComputerWaits(game) => about(game, Phrase::ComputerWaits),

        // Club life.
        Event::Tournament(about, news) => tournament::announce(words, about, news),
        Event::Tournaments(listings) => tournament::list(words, listings),
        Event::Standings(sheet, view) => tournament::standings(words, sheet, *view),
        Event::TournamentExport(export) => tournament::export(words, export)?,
        Event::Ladder(page) => ladder::show(words, page),
        Event::Ladders(ladders) => ladder::list(words, ladders),
        Event::LadderChanged {
            kind,
            player,
            change,
        } => ladder::changed(words, *kind, &player.person, *change),
        Event::Voted { game, notation } => turn::voted(words, game, notation)?,

        // Play over days.
        Event::Reminder(game) => clock::reminder(words, game),
        Event::Conditions { game, lines } => conditions::list(words, game, lines)?.into(),
        Event::ConditionsHere => words.text(Phrase::ConditionsHere).into(),
        Event::Vacation { until, days_left } => vacation::status(words, *until, *days_left).into(),
        Event::Away {
            player,
            until,
            opponents,
        } => vacation::announce(words, player, *until, opponents),
        Event::Stranded(game) => about(game, Phrase::Stranded { id: game.id }),
        Event::AwaitsInvitation(room) => {
            let room = Text::link(room);
            words.text(Phrase::AwaitsInvitation { room }).into()
        }

        Event::LeftSpace => words.text(Phrase::LeftSpace).into(),

        // Learning.
        Event::Greeting => words.text(Phrase::Greeting).into(),
        Event::Help { command } => help::help(words, command.as_deref()),
        Event::Rules(Some(kind)) => rules::explain(words, *kind),
        Event::Rules(None) => catalogue::show(words),
        Event::ChooseGame(purpose) => catalogue::choose(words, *purpose),
        Event::Exercise(exercise, stage) => match exercise.source {
            Source::Lesson { number } => lesson::show(words, exercise.kind, number, stage)?,
            Source::Mined { number } => puzzle::show_mined(words, exercise.kind, number, stage)?,
            Source::Lichess { .. } | Source::Retry { .. } => words.text(Refusal::NoExercise).into(),
        },
        Event::Puzzle(attempt) => puzzle::show(words, attempt)?,
        Event::DailySolved {
            kind,
            latest,
            count,
        } => puzzle::daily_solvers(words, *kind, latest, *count),
        Event::Hint { game, best } => advice::hint(words, game, best.as_deref())?,
        Event::Review {
            game,
            withheld,
            side,
            page,
            analysis,
        } => {
            let analysis = analysis.clone().unwrap_or_default();
            review::show(words, game, *side, &analysis, withheld, *page)?
        }
        Event::Replay(game) => replay::show(words, game, alone_here)?,

        // What is kept.
        Event::Leaderboard(board) => leaderboard::show(words, board),
        Event::Profile(profile) => profile::show(words, profile),
        Event::History(history) => history::show(words, history),
        Event::Export { game } => export::game(words, game)?,
        Event::Data(json) => export::data(words, json),
        Event::CompressedData { gzip, next } => export::compressed_data(words, gzip, *next),
        // Whoever shows a report looks it up first.
        Event::Report(_) => words.text(Refusal::Trouble).into(),
        Event::Imported {
            game,
            has_more,
            list,
            is_garbled,
        } => import::imported(words, game, *has_more, list.as_ref(), *is_garbled)?,
        Event::UploadContents(contents) => import::contents(words, contents),
        Event::Settings {
            preferences,
            community,
            changed,
        } => settings::show(words, preferences, community.as_ref(), changed).into(),
        Event::ConfirmForgetting => settings::confirm_forgetting(words),
    })
}
