//! A knockout's bracket. A large one has a page for each sixteen players, and a last for the rounds
//! in which their winners meet.

use super::page::{Captions, Page, PageWish, short_name};
use crate::draw::{Bracket, BracketRound, BracketSlot, Drawing};
use crate::model::TournamentSheet;
use crate::pairing::knockout::{self, Match, Slot};
use crate::view::compose::rating;
use crate::view::{Phrase, Text, Words};

/// As many as a picture holds.
const ROUNDS_A_PAGE: usize = 4;

/// The matches of one round that are on a page.
struct Column<'a> {
    matches: &'a [Match],
    /// How many the whole round has.
    in_round: usize,
}

pub fn page(words: Words, sheet: &TournamentSheet, wish: PageWish, captions: Captions) -> Page {
    let bracket = knockout::bracket(&sheet.results());
    let pages = in_pages(&bracket);
    let has_reached_last_page = sheet.tournament.round as usize > ROUNDS_A_PAGE;
    let index = if wish.number.is_none() && has_reached_last_page {
        pages.len() - 1
    } else {
        wish.index(pages.len(), |seed| {
            let has_player = |tie: &Match| tie.slots.contains(&Slot::Player(seed));
            pages.iter().position(|columns| {
                columns
                    .iter()
                    .any(|column| column.matches.iter().any(has_player))
            })
        })
    };
    let rounds = Vec::from_iter(
        pages[index]
            .iter()
            .map(|column| round(words, sheet, column)),
    );
    Page {
        number: index as u32 + 1,
        pages: pages.len() as u32,
        text: Text::lines(rounds.iter().map(|round| in_words(words, round))),
        drawing: Drawing::Bracket(Bracket {
            title: captions.title,
            subtitle: captions.subtitle,
            rounds,
        }),
    }
}

/// There is always at least one page.
fn in_pages(bracket: &[Vec<Match>]) -> Vec<Vec<Column<'_>>> {
    let (early, late) = bracket.split_at(bracket.len().min(ROUNDS_A_PAGE));
    let parts = early.last().map_or(1, Vec::len);
    let mut pages = Vec::from_iter((0..parts).map(|part| columns(early, part, parts)));
    if !late.is_empty() {
        pages.push(columns(late, 0, 1));
    }
    pages
}

/// One of so many equal parts of these rounds, counted from the top.
fn columns(rounds: &[Vec<Match>], part: usize, parts: usize) -> Vec<Column<'_>> {
    let mut columns = Vec::new();
    for matches in rounds {
        let length = matches.len() / parts;
        columns.push(Column {
            matches: &matches[part * length..][..length],
            in_round: matches.len(),
        });
    }
    columns
}

fn round(words: Words, sheet: &TournamentSheet, column: &Column) -> BracketRound {
    let slots = |tie: &Match| [0, 1].map(|index| slot(words, sheet, tie, index));
    BracketRound {
        name: words.label(Phrase::KnockoutRound {
            players: 2 * column.in_round,
        }),
        matches: column.matches.iter().map(slots).collect(),
    }
}

fn slot(words: Words, sheet: &TournamentSheet, tie: &Match, index: usize) -> BracketSlot {
    let slot = tie.slots[index];
    let name = match slot {
        Slot::Player(seed) => short_name(sheet, seed),
        Slot::Nobody => words.label(Phrase::KnockoutBye),
        Slot::Undecided => return BracketSlot::default(),
    };
    let score = match tie.games {
        0 => String::new(),
        _ => rating::points(f64::from(tie.half_points[index]) / 2.0),
    };
    let has_won = slot != Slot::Nobody && tie.winner == slot;
    BracketSlot {
        name,
        score,
        has_won,
        is_out: slot == Slot::Nobody || (tie.winner != Slot::Undecided && !has_won),
    }
}

/// The matches of which anything is known, each with its winner in bold.
fn in_words(words: Words, round: &BracketRound) -> Text {
    let side = |slot: &BracketSlot| {
        let name = if slot.name.is_empty() {
            "?"
        } else {
            &slot.name
        };
        words.text(Phrase::KnockoutSlot {
            name: Text::quoted(name),
            won: slot.has_won,
        })
    };
    let line = |[top, bottom]: &[BracketSlot; 2]| {
        let score = Text::plain(format!("{}–{}", top.score, bottom.score));
        Text::join([side(top), score, side(bottom)], " ")
    };
    let is_known = |slots: &&[BracketSlot; 2]| slots.iter().any(|slot| !slot.name.is_empty());
    let matches = Text::join(round.matches.iter().filter(is_known).map(line), "; ");
    if matches.is_empty() {
        return matches;
    }
    Text::join([Text::plain(&round.name), matches], ": ")
}
