//! The canonical key: what a position shares with itself turned, mirrored or with colours swapped.

use super::{Diagram, Geometry, Piece, Side, Square};

/// The same text for all such positions. It is stored, as a digest, so it must never change.
///
/// It would rather take two positions for one than miss a match: it turns the board in every way
/// that fits its shape, whatever the game, and looks only at the pieces and the hands.
pub fn canonical_key(diagram: &Diagram, mover: Side) -> String {
    let names: Vec<String> = diagram
        .pieces
        .iter()
        .map(|(_, piece)| name(piece, mover))
        .collect();
    let seen_through = |symmetry: Symmetry| {
        let squares = diagram
            .pieces
            .iter()
            .map(|&(square, _)| symmetry.apply(square, diagram.geometry));
        let mut pieces: Vec<(Square, &String)> = squares.zip(&names).collect();
        pieces.sort_unstable();
        pieces
    };
    let least = Symmetry::all(diagram.geometry)
        .into_iter()
        .map(seen_through)
        .min();

    let mut key = String::new();
    for (square, name) in least.unwrap_or_default() {
        key.push_str(&format!("{square}{name} "));
    }
    key.push_str(&hands(diagram, mover).concat());
    key
}

/// A word for each kind of piece in either hand, in an order that does not depend on the colours.
fn hands(diagram: &Diagram, mover: Side) -> Vec<String> {
    let Some(hands) = &diagram.hands else {
        return Vec::new();
    };
    let mut words = Vec::new();
    for held in hands.0.iter().flatten() {
        words.push(format!("@{}*{} ", name(&held.piece, mover), held.count));
    }
    words.sort_unstable();
    words
}

/// `+` for the mover's and `-` for the other side's, then the piece's code.
fn name(piece: &Piece, mover: Side) -> String {
    let sign = |side| if side == mover { '+' } else { '-' };
    let mut name: String = piece.owners().map(sign).collect();
    name.push_str(&piece.code);
    name
}

/// A way to lay a board onto itself.
#[derive(Clone, Copy)]
struct Symmetry {
    mirrors_files: bool,
    mirrors_ranks: bool,
    /// Files become ranks, which only fits a board with as many of each.
    transposes: bool,
}

impl Symmetry {
    fn all(geometry: Geometry) -> Vec<Symmetry> {
        let mut all = Vec::new();
        for mirrors_files in [false, true] {
            for mirrors_ranks in [false, true] {
                let mirror = Symmetry {
                    mirrors_files,
                    mirrors_ranks,
                    transposes: false,
                };
                all.push(mirror);
                if geometry.files == geometry.ranks {
                    all.push(Symmetry {
                        transposes: true,
                        ..mirror
                    });
                }
            }
        }
        all
    }

    fn apply(self, mut square: Square, geometry: Geometry) -> Square {
        let last = geometry.last_square();
        if self.mirrors_files {
            square.file = last.file - square.file;
        }
        if self.mirrors_ranks {
            square.rank = last.rank - square.rank;
        }
        if self.transposes {
            Square::new(square.rank, square.file)
        } else {
            square
        }
    }
}
