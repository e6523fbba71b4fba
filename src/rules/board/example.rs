//! A small part of a board that shows how one piece moves.

use super::{Diagram, Marking, Piece, Square};

#[derive(Clone, Debug)]
pub struct MoveExample {
    /// The key of the piece's texts.
    pub key: String,
    pub piece: Piece,
    pub diagram: Diagram,
    pub targets: Vec<Square>,
}

impl MoveExample {
    /// Its files, and its ranks.
    pub const SIZE: u8 = 5;

    /// Keeps the part of a diagram that has `corner` as its a1.
    pub fn cut_from(
        mut diagram: Diagram,
        corner: Square,
        key: String,
        piece: Piece,
        targets: impl Iterator<Item = Square>,
    ) -> MoveExample {
        diagram.geometry.files = MoveExample::SIZE;
        diagram.geometry.ranks = MoveExample::SIZE;
        let geometry = diagram.geometry;
        let within = |square: Square| {
            let moved = square.shifted((-(corner.file as i8), -(corner.rank as i8)))?;
            geometry.contains(moved).then_some(moved)
        };
        let marking = |marking| match marking {
            Marking::Palace(centre) => within(centre)
                .filter(|centre| centre.file == MoveExample::SIZE / 2)
                .map(Marking::Palace),
            Marking::Star(square) => within(square).map(Marking::Star),
            Marking::RiverAbove(rank) => {
                let far_bank = within(Square::new(corner.file, rank + 1))?;
                far_bank.rank.checked_sub(1).map(Marking::RiverAbove)
            }
        };
        diagram.markings = diagram.markings.into_iter().filter_map(marking).collect();
        let pieces = diagram.pieces.into_iter();
        diagram.pieces = pieces
            .filter_map(|(square, piece)| Some((within(square)?, piece)))
            .collect();
        MoveExample {
            key,
            piece,
            diagram,
            targets: targets.filter_map(within).collect(),
        }
    }
}
