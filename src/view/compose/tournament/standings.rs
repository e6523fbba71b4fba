//! One page of a tournament's standings, as a picture and as text. Before the start it lists the
//! entrants, and at the end it names the winners.

use super::naming::{button, game_and_format, name, stage, title};
use super::page::{Captions, Page, PageWish};
use super::{bracket, crosstable, news};
use crate::command::{Tap, TournamentButton};
use crate::model::{Person, StandingsView, TournamentFormat, TournamentSheet, TournamentState};
use crate::view::compose::paging;
use crate::view::{Message, Phrase, Picture, Text, Words};

/// As many names as fit in one message on any platform.
const ENTRANTS_A_PAGE: usize = 32;
/// Each of a round robin's groups has a winner.
const MOST_WINNERS_NAMED: usize = 30;

pub fn show(words: Words, sheet: &TournamentSheet, view: StandingsView) -> Message {
    let tournament = &sheet.tournament;
    if tournament.started_at.is_none() {
        return entrants(words, sheet, view.page.unwrap_or(1));
    }
    let wish = PageWish {
        number: view.page,
        seed: if view.is_final {
            None
        } else {
            sheet.seed_of(view.reader)
        },
    };
    let captions = Captions {
        title: name(words, tournament).bare(),
        subtitle: subtitle(words, sheet),
    };
    let page = match tournament.format {
        TournamentFormat::RoundRobin => crosstable::of_group(words, sheet, wish, captions),
        TournamentFormat::Swiss => crosstable::of_swiss(words, sheet, wish, captions),
        TournamentFormat::Knockout => bracket::page(words, sheet, wish, captions),
    };

    let id = tournament.id;
    let Page { number, pages, .. } = page;
    let heading = [
        title(words, tournament),
        stage(words, tournament),
        paging::position(words, number, pages),
    ];
    let heading = Text::join(heading, " · ");
    let winners = winners(sheet);
    let mut buttons = paging::buttons(words, number, pages, |page| Tap::Standings(id, page));
    buttons.push(button(words, id, TournamentButton::Export));
    Message {
        picture: Some(Picture {
            drawing: page.drawing,
            name: format!("tournament-{id}-{number}"),
            alt: Text::lines([heading.clone(), page.text.clone()]).bare(),
        }),
        text: Text::lines([
            heading,
            congratulations(words, sheet, &winners),
            page.text,
            paging::how_to_turn(words, &format!("tournament standings {id}"), number, pages),
        ]),
        pings: if view.is_final { winners } else { Vec::new() },
        buttons,
        ..Message::default()
    }
}

fn subtitle(words: Words, sheet: &TournamentSheet) -> String {
    let tournament = &sheet.tournament;
    let what = match tournament.name {
        Some(_) => game_and_format(words, tournament),
        None => Text::plain(format!("#{}", tournament.id)),
    };
    Text::join([what, stage(words, tournament)], " · ").bare()
}

fn winners(sheet: &TournamentSheet) -> Vec<Person> {
    let winners = sheet.entrants.iter().filter(|entrant| entrant.has_won);
    winners
        .take(MOST_WINNERS_NAMED)
        .map(|entrant| entrant.player.person.clone())
        .collect()
}

fn congratulations(words: Words, sheet: &TournamentSheet, winners: &[Person]) -> Text {
    let tournament = &sheet.tournament;
    if tournament.state != TournamentState::Over {
        return Text::default();
    }
    let result = words.text(Phrase::TournamentWon {
        count: winners.len(),
        winners: Text::join(winners.iter().map(Text::mention), ", "),
    });
    let is_swiss = tournament.format == TournamentFormat::Swiss;
    if is_swiss && Some(tournament.round) < tournament.rounds {
        return Text::sentences([result, words.text(Phrase::TournamentEndedEarly)]);
    }
    result
}

fn entrants(words: Words, sheet: &TournamentSheet, number: u32) -> Message {
    let tournament = &sheet.tournament;
    let id = tournament.id;
    let count = sheet.entrants.len();
    let pages = count.div_ceil(ENTRANTS_A_PAGE).max(1) as u32;
    let number = number.clamp(1, pages);
    let on_page = sheet
        .entrants
        .chunks(ENTRANTS_A_PAGE)
        .nth(number as usize - 1);
    let names = on_page
        .unwrap_or_default()
        .iter()
        .map(|entrant| Text::quoted(&entrant.player.person.name));

    let heading = [
        title(words, tournament),
        stage(words, tournament),
        words.text(Phrase::Entrants { count }),
        paging::position(words, number, pages),
    ];
    let mut lines = vec![Text::join(heading, " · "), Text::join(names, ", ")];
    let mut buttons = Vec::new();
    if tournament.is_open() {
        lines.push(news::start(words, tournament));
        lines.push(words.text(Phrase::TournamentHow { id }));
        buttons = news::entry_buttons(words, tournament);
    }
    lines.push(paging::how_to_turn(
        words,
        &format!("tournament standings {id}"),
        number,
        pages,
    ));
    buttons.extend(paging::buttons(words, number, pages, |page| {
        Tap::Standings(id, page)
    }));
    Message {
        buttons,
        ..Text::lines(lines).into()
    }
}
