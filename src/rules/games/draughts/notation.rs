//! PDN's positions, such as `W:W31,32,K5:B1-20`, and its moves, such as `32-28` and `32x23x14`.

use std::fmt;

use super::cells;
use super::setup::{Draughts, Move};
use super::variant::Variant;
use crate::rules::board::bitboard::{has, indices};
use crate::rules::board::{Action, BySide, MoveInfo, Side, Square};
use crate::rules::notation::position_text::read_turn;
use crate::rules::notation::{BadPosition, Notation};

const WRONG_FIELDS: BadPosition = BadPosition::Fields("PDN FEN, such as W:W31,32,K5:B1-20");

impl Notation for Draughts {
    fn parse(&self, text: &str) -> Result<Draughts, BadPosition> {
        let mut text = text.to_ascii_lowercase();
        text.retain(|character| !character.is_whitespace() && character != '"');
        let mut fields = text.trim_end_matches('.').split(':');
        let mut position = Draughts {
            held: BySide([0, 0]),
            kings: 0,
            turn: read_turn(fields.next().unwrap_or_default())?,
            variant: self.variant,
        };
        // Some sites add move counts, as `H0:F1`.
        let is_move_count = |field: &str| field.starts_with(['h', 'f']);
        let lists: Vec<&str> = fields.filter(|field| !is_move_count(field)).collect();
        let [first, second] = lists[..] else {
            return Err(WRONG_FIELDS);
        };
        let (first_side, first_items) = split_side(first).ok_or(WRONG_FIELDS)?;
        let (second_side, second_items) = split_side(second).ok_or(WRONG_FIELDS)?;
        if first_side == second_side {
            return Err(WRONG_FIELDS);
        }
        position.place_all(first_side, first_items)?;
        position.place_all(second_side, second_items)?;
        for held in position.held.0 {
            if held.count_ones() > self.variant.men_a_side().into() {
                return Err(BadPosition::Impossible(
                    "a side has more pieces than it starts with",
                ));
            }
        }
        Ok(position)
    }

    /// A capture may be spelt by any of its routes.
    fn parse_move(&self, text: &str) -> Option<Move> {
        let cell = |name| self.variant.cell(self.variant.square_named(name)?);
        if let Some((from, to)) = text.split_once('-') {
            return Some(Move::slide(cell(from)?, cell(to)?));
        }
        let route: Vec<u8> = text.split('x').map(cell).collect::<Option<_>>()?;
        self.capture_along(&route)
    }

    fn describe(&self, legal: Move) -> MoveInfo {
        let route = self.first_route(legal);
        let names: Vec<String> = route.iter().map(|&cell| self.variant.name(cell)).collect();
        let from = cells::square(legal.from);
        let landings = route[1..].iter().map(|&cell| cells::square(cell)).collect();
        if legal.is_capture() {
            MoveInfo::on_board(names.join("x"), Action::Capture, from, landings)
        } else {
            MoveInfo::on_board(names.join("-"), Action::Step, from, landings)
        }
    }
}

/// Splits `w31,32` into its side and the rest.
fn split_side(list: &str) -> Option<(Side, &str)> {
    let mut characters = list.chars();
    let side = Side::from_letter(characters.next()?)?;
    Some((side, characters.as_str()))
}

/// Reads one square, or a range of numbers such as `1-20`.
fn parse_squares(variant: &Variant, text: &str) -> Option<Vec<Square>> {
    let Some((first, last)) = text.split_once('-') else {
        return Some(vec![variant.square_named(text)?]);
    };
    let numbers = first.parse::<u8>().ok()?..=last.parse().ok()?;
    numbers
        .map(|number| variant.geometry().square_numbered(number))
        .collect()
}

impl Draughts {
    /// Puts a side's pieces on the board, from a list such as `31,32,k5`.
    fn place_all(&mut self, side: Side, list: &str) -> Result<(), BadPosition> {
        for item in list.split(',').filter(|item| !item.is_empty()) {
            let is_king = item.starts_with('k');
            let names = item.strip_prefix('k').unwrap_or(item);
            for square in parse_squares(self.variant, names).ok_or(WRONG_FIELDS)? {
                let cell = self
                    .variant
                    .cell(square)
                    .ok_or(BadPosition::Piece(square))?;
                let should_be_king = !is_king && self.crowns(side, cell);
                if has(self.occupied(), cell) || should_be_king {
                    return Err(BadPosition::Piece(square));
                }
                self.held[side] |= 1 << cell;
                if is_king {
                    self.kings |= 1 << cell;
                }
            }
        }
        Ok(())
    }

    /// A side's pieces as a list such as `K5,31,32`.
    fn list_of(&self, side: Side) -> String {
        let mut cells: Vec<u8> = indices(self.held[side]).collect();
        cells.sort_by_key(|&cell| self.variant.order(cell));
        let mut items = Vec::new();
        for cell in cells {
            let king = if self.is_king(cell) { "K" } else { "" };
            items.push(format!("{king}{}", self.variant.name(cell)));
        }
        items.join(",")
    }
}

impl fmt::Display for Draughts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turn = self.turn.pick('W', 'B');
        let white = self.list_of(Side::White);
        let black = self.list_of(Side::Black);
        write!(f, "{turn}:W{white}:B{black}")
    }
}
