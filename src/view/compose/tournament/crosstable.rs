//! The standings of a round robin, with a column for each opponent, and of a Swiss, with one for
//! each round.

use super::page::{Captions, Page, PageWish, short_name};
use crate::draw::{Cell, Crosstable, CrosstableRow, Drawing};
use crate::model::{TournamentSheet, section_letter};
use crate::pairing::{Bye, GameResult, Pairing, Rank, Seed};
use crate::rules::Side;
use crate::view::compose::rating;
use crate::view::{Phrase, Text, Words};

const ROWS_A_PAGE: usize = 12;
/// As many as a picture holds.
const MOST_ROUNDS_SHOWN: u32 = 10;

/// A page is a group.
pub fn of_group(
    words: Words,
    sheet: &TournamentSheet,
    wish: PageWish,
    mut captions: Captions,
) -> Page {
    let groups = sheet.standings();
    let has = |ranks: &Vec<Rank>, seed| ranks.iter().any(|rank| rank.seed == seed);
    let index = wish.index(groups.len(), |seed| {
        groups.iter().position(|ranks| has(ranks, seed))
    });
    let ranks = groups.get(index).map_or(&[][..], Vec::as_slice);

    let against = |seed: Seed, other: Seed| {
        if seed == other {
            return Cell::Own;
        }
        cell(sheet, seed, |pairing| pairing.players.0.contains(&other))
    };
    let mut rows = Vec::new();
    for (row_index, rank) in ranks.iter().enumerate() {
        let cells = ranks.iter().map(|other| against(rank.seed, other.seed));
        rows.push(row(sheet, rank, row_index, cells.collect()));
    }
    let mut group = Text::default();
    if groups.len() > 1 {
        let letter = &section_letter(index).to_string();
        group = words.text(Phrase::Section {
            letter,
            group: true,
        });
        captions.subtitle = format!("{} · {}", captions.subtitle, group.bare());
    }
    let columns = rows.iter().map(|row| row.place.to_string()).collect();
    let table = crosstable(words, sheet, captions, columns, rows);
    Page {
        number: index as u32 + 1,
        pages: groups.len() as u32,
        text: Text::lines([group, in_words(words, sheet, &table)]),
        drawing: Drawing::Crosstable(table),
    }
}

pub fn of_swiss(words: Words, sheet: &TournamentSheet, wish: PageWish, captions: Captions) -> Page {
    let ranks = sheet.standings().concat();
    let pages = ranks.len().div_ceil(ROWS_A_PAGE);
    let index = wish.index(pages, |seed| {
        Some(ranks.iter().position(|rank| rank.seed == seed)? / ROWS_A_PAGE)
    });
    let last_round = sheet.tournament.round;
    let rounds = last_round.saturating_sub(MOST_ROUNDS_SHOWN) + 1..=last_round;

    let in_round = |seed: Seed, round: u32| {
        if sheet.byes.contains(&Bye { round, seed }) {
            return Cell::ForfeitWin;
        }
        cell(sheet, seed, |pairing| pairing.round == round)
    };
    let mut rows = Vec::new();
    for (row_index, rank) in ranks
        .iter()
        .enumerate()
        .skip(index * ROWS_A_PAGE)
        .take(ROWS_A_PAGE)
    {
        let cells = rounds.clone().map(|round| in_round(rank.seed, round));
        rows.push(row(sheet, rank, row_index, cells.collect()));
    }
    let columns = rounds.map(|round| round.to_string()).collect();
    let table = crosstable(words, sheet, captions, columns, rows);
    Page {
        number: index as u32 + 1,
        pages: pages as u32,
        text: in_words(words, sheet, &table),
        drawing: Drawing::Crosstable(table),
    }
}

/// How the game that fits went for this player.
fn cell(sheet: &TournamentSheet, seed: Seed, fits: impl Fn(&Pairing) -> bool) -> Cell {
    let mut pairings = sheet.games.iter().map(|game| &game.pairing);
    let Some(pairing) = pairings.find(|pairing| pairing.players.0.contains(&seed) && fits(pairing))
    else {
        return Cell::Empty;
    };
    let has = |side: Side| pairing.players[side] == seed;
    match pairing.result {
        None => Cell::Playing,
        Some(GameResult::Won(side)) if has(side) => Cell::Win,
        Some(GameResult::Won(_) | GameResult::Void) => Cell::Loss,
        Some(GameResult::Drawn) => Cell::Draw,
        Some(GameResult::Forfeited { winner }) if winner.is_some_and(has) => Cell::ForfeitWin,
        Some(GameResult::Forfeited { .. }) => Cell::ForfeitLoss,
    }
}

/// Places are shared only at the end. Until then the rows are numbered, since most would be tied.
fn row(sheet: &TournamentSheet, rank: &Rank, index: usize, cells: Vec<Cell>) -> CrosstableRow {
    CrosstableRow {
        place: if sheet.tournament.has_ended() {
            rank.place
        } else {
            index + 1
        },
        name: short_name(sheet, rank.seed),
        cells,
        points: rating::points(rank.points),
        tie_break: rank.tie_break.to_string(),
        is_withdrawn: sheet.entrant(rank.seed).withdrawal.is_some(),
    }
}

fn crosstable(
    words: Words,
    sheet: &TournamentSheet,
    captions: Captions,
    columns: Vec<String>,
    rows: Vec<CrosstableRow>,
) -> Crosstable {
    let format = sheet.tournament.format.into();
    Crosstable {
        title: captions.title,
        subtitle: captions.subtitle,
        columns,
        points_heading: words.label(Phrase::PointsHeading),
        tie_break_heading: words.label(Phrase::TieBreakHeading { format }),
        rows,
    }
}

fn in_words(words: Words, sheet: &TournamentSheet, table: &Crosstable) -> Text {
    let line = |row: &CrosstableRow| {
        let results = Vec::from_iter(row.cells.iter().copied().map(sign));
        words.text(Phrase::StandingsRow {
            place: row.place,
            name: Text::quoted(&row.name),
            points: Text::plain(&row.points),
            tie_break: Text::plain(format!("{} {}", table.tie_break_heading, row.tie_break)),
            results: if results.is_empty() {
                Text::plain("·")
            } else {
                Text::code(results.join(" "))
            },
            withdrawn: row.is_withdrawn,
        })
    };
    let format = sheet.tournament.format.into();
    let key = words.text(Phrase::StandingsKey { format });
    Text::lines(table.rows.iter().map(line).chain([key]))
}

fn sign(cell: Cell) -> &'static str {
    match cell {
        Cell::Win => "1",
        Cell::Draw => "½",
        Cell::Loss => "0",
        Cell::ForfeitWin => "+",
        Cell::ForfeitLoss => "−",
        Cell::Playing => "?",
        Cell::Own => "×",
        Cell::Empty => "·",
    }
}
