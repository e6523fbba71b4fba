//! PDN's positions and moves.

use std::fmt;

use super::{Draughts, Move, Variant, cells};
use crate::rules::bitboard::indices;
use crate::rules::position_text::read_turn;
use crate::rules::{BadPosition, BySide, Side, Square};

impl Variant {
    pub(super) fn name(&self, cell: u8) -> String {
        let square = cells::square(cell);
        square
            .number(self.size)
            .filter(|_| self.is_numbered)
            .map_or(square.to_string(), |number| number.to_string())
    }

    /// By its number or its coordinates.
    pub(super) fn square(&self, name: &str) -> Option<Square> {
        Square::parse(name).or_else(|| Square::numbered(name.parse().ok()?, self.size))
    }

    pub(super) fn cell(&self, square: Square) -> Option<u8> {
        square.number(self.size).map(|_| cells::cell(square))
    }

    /// Sorts as the names do.
    pub(super) fn order(&self, cell: u8) -> (Option<u8>, Square) {
        (
            cells::square(cell)
                .number(self.size)
                .filter(|_| self.is_numbered),
            cells::square(cell),
        )
    }
}

pub fn parse_position(variant: &'static Variant, text: &str) -> Result<Draughts, BadPosition> {
    let wrong = || BadPosition::Fields("PDN FEN, such as W:W31,32,K5:B1-20");
    let text = text
        .to_ascii_lowercase()
        .replace(|letter: char| letter.is_whitespace() || letter == '"', "");
    let mut fields = text.trim_end_matches('.').split(':');
    let mut position = Draughts {
        held: BySide([0, 0]),
        kings: 0,
        turn: read_turn(fields.next().unwrap_or_default())?,
        variant,
    };
    // Some sites add move counts, as `H0:F1`.
    let lists: Vec<&str> = fields
        .filter(|field| !field.starts_with(['h', 'f']))
        .collect();
    let side_of = |list: &&str| list.chars().next().and_then(Side::from_letter);
    if lists.len() != 2
        || side_of(&lists[0]).is_none()
        || side_of(&lists[0]) != side_of(&lists[1]).map(|side| !side)
    {
        return Err(wrong());
    }
    for (side, list) in lists
        .iter()
        .filter_map(|list| Some((side_of(list)?, &list[1..])))
    {
        for item in list.split(',').filter(|item| !item.is_empty()) {
            let (is_king, names) = item
                .strip_prefix('k')
                .map_or((false, item), |names| (true, names));
            let squares: Option<Vec<Square>> = match names.split_once('-') {
                Some((first, last)) => {
                    let (first, last) = first
                        .parse::<u8>()
                        .ok()
                        .zip(last.parse().ok())
                        .ok_or_else(wrong)?;
                    (first..=last)
                        .map(|number| Square::numbered(number, variant.size))
                        .collect()
                }
                None => variant.square(names).map(|square| vec![square]),
            };
            for square in squares.ok_or_else(wrong)? {
                let fits = |&cell: &u8| {
                    position.empty() >> cell & 1 == 1 && (is_king || !position.crowns(side, cell))
                };
                let cell = variant
                    .cell(square)
                    .filter(fits)
                    .ok_or(BadPosition::Piece(square))?;
                position.held[side] |= 1 << cell;
                position.kings |= u64::from(is_king) << cell;
            }
        }
    }
    if position
        .held
        .0
        .iter()
        .any(|held| held.count_ones() > Draughts::new(variant).held[Side::White].count_ones())
    {
        return Err(BadPosition::Impossible(
            "a side has more pieces than it starts with",
        ));
    }
    Ok(position)
}

impl fmt::Display for Draughts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.turn.letter().to_ascii_uppercase())?;
        for side in Side::BOTH {
            let mut cells: Vec<u8> = indices(self.held[side]).collect();
            cells.sort_by_key(|&cell| self.variant.order(cell));
            let name = |cell: u8| {
                format!(
                    "{}{}",
                    if self.is_king(cell) { "K" } else { "" },
                    self.variant.name(cell)
                )
            };
            write!(
                f,
                ":{}{}",
                side.letter().to_ascii_uppercase(),
                cells.into_iter().map(name).collect::<Vec<_>>().join(",")
            )?;
        }
        Ok(())
    }
}

/// A capture may be spelt by any of its routes.
pub fn parse_move(position: &Draughts, text: &str) -> Option<Move> {
    let cell = |name| position.variant.cell(position.variant.square(name)?);
    if let Some((from, to)) = text.split_once('-') {
        return Some(Move {
            from: cell(from)?,
            to: cell(to)?,
            captured: 0,
        });
    }
    let given: Vec<u8> = text.split('x').map(cell).collect::<Option<_>>()?;
    position.capture_along(&given)
}
