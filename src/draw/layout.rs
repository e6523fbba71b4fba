//! Where the parts of a board's picture go, for any geometry. All lengths are in pixels.

use super::scene::{GridPlace, Scene};
use super::sprite::Pixel;
use crate::rules::BySide;

/// Every picture is this wide, since chats scale them to one width.
pub const WIDTH: u32 = 704;
/// The name plates, and the widest board, reach from here to there.
pub const LEFT: i32 = 40;
pub const RIGHT: i32 = 680;
/// A board with more ranks than files grows downwards, up to this.
const TALLEST_BOARD: i32 = 720;
/// The strip at the top that names the game and says how it stands.
const BANNER: i32 = 84;
/// The far player's plate, and room for a tall stack on the far rank.
const ABOVE_BOARD: i32 = 90;
/// The strip under the board for the files' letters.
const LETTERS: i32 = 32;
/// The strip for a hand, which is also the size of a piece in it.
pub const HAND: i32 = 64;
/// The strip at the bottom for the viewer's plate.
const BELOW_LETTERS: i32 = 64;
/// From the top or the bottom of the picture to the middle of a plate.
const PLATE_INSET: i32 = 35;
/// How much of the bottom a captioned board does not need, as it has no plate there.
const PLATE_ROOM: u32 = 56;

/// One of the two edges where the players sit.
#[derive(Clone, Copy)]
pub enum Edge {
    Far,
    Near,
}

#[derive(Clone, Copy)]
pub struct Layout {
    /// The side of a square, or the distance between two points.
    pub square: i32,
    /// The top left corner of the board.
    pub corner: Pixel,
    pub board_width: i32,
    pub board_height: i32,
    /// The height of each hand's strip; 0 in a game without hands.
    hand: i32,
    /// The height of the banner; 0 under a caption.
    banner: i32,
    /// The height of the strip for the viewer's own numbers of the files, where each side has its own.
    near_numbers: i32,
}

impl Layout {
    pub fn of(scene: &Scene) -> Layout {
        let diagram = &scene.diagram;
        let banner = if scene.caption.is_some() { 0 } else { BANNER };
        let files = i32::from(diagram.geometry.files);
        let ranks = i32::from(diagram.geometry.ranks);
        let square = ((RIGHT - LEFT) / files).min(TALLEST_BOARD / ranks);
        let hand = if diagram.hands.is_some() { HAND } else { 0 };
        let spare_width = RIGHT - LEFT - files * square;
        let numbers = scene.edge_numbers().map(|numbers| numbers.files);
        // There is nearly room for them under the far plate.
        let far_numbers = if numbers.is_some() { LETTERS / 2 } else { 0 };
        let has_two_counts = numbers.is_some_and(|BySide([one, other])| one != other);
        let corner = (
            LEFT + spare_width / 2,
            banner + ABOVE_BOARD + hand + far_numbers,
        );
        Layout {
            hand,
            banner,
            near_numbers: if has_two_counts { LETTERS } else { 0 },
            ..Layout::of_bare_board(scene, square, corner)
        }
    }

    /// A board with nothing around it.
    pub fn of_bare_board(scene: &Scene, square: i32, corner: Pixel) -> Layout {
        let geometry = scene.diagram.geometry;
        Layout {
            square,
            corner,
            board_width: i32::from(geometry.files) * square,
            board_height: i32::from(geometry.ranks) * square,
            hand: 0,
            banner: 0,
            near_numbers: 0,
        }
    }

    fn board_bottom(&self) -> i32 {
        self.corner.1 + self.board_height
    }

    pub fn height(&self) -> u32 {
        (self.board_bottom() + LETTERS + self.near_numbers + self.hand + BELOW_LETTERS) as u32
    }

    pub fn height_with_caption(&self) -> u32 {
        self.height() - PLATE_ROOM
    }

    pub fn corner_of(&self, place: GridPlace) -> Pixel {
        let (left, top) = self.corner;
        let x = left + i32::from(place.column) * self.square;
        let y = top + i32::from(place.row) * self.square;
        (x, y)
    }

    pub fn centre_of(&self, place: GridPlace) -> Pixel {
        let (x, y) = self.corner_of(place);
        (x + self.square / 2, y + self.square / 2)
    }

    pub fn rank_numbers_x(&self) -> i32 {
        self.corner.0 - LEFT / 2
    }

    pub fn file_letters_y(&self) -> i32 {
        self.board_bottom() + LETTERS / 2
    }

    pub fn right_numbers_x(&self) -> i32 {
        (self.corner.0 + self.board_width + WIDTH as i32) / 2
    }

    pub fn has_near_numbers(&self) -> bool {
        self.near_numbers > 0
    }

    pub fn file_numbers_y(&self, edge: Edge) -> i32 {
        match edge {
            Edge::Far => self.corner.1 - LETTERS / 2,
            Edge::Near => self.file_letters_y() + LETTERS,
        }
    }

    pub fn caption_y(&self) -> i32 {
        ABOVE_BOARD / 2
    }

    pub fn plate_y(&self, edge: Edge) -> i32 {
        match edge {
            Edge::Far => self.banner + PLATE_INSET,
            Edge::Near => self.height() as i32 - PLATE_INSET,
        }
    }

    pub fn hand_y(&self, edge: Edge) -> i32 {
        match edge {
            Edge::Far => self.banner + 2 * PLATE_INSET + HAND / 2,
            Edge::Near => self.board_bottom() + LETTERS + HAND / 2,
        }
    }
}
