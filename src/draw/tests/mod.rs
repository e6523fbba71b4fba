//! Pictures, decoded and read pixel by pixel.

mod board;
mod bracket;
mod crosstable;
mod votes;

use image::{GrayImage, RgbImage, imageops};

use super::*;
use crate::rules::{BySide, Game, Kind};

const PHONE_WIDTH: u32 = 320;

fn scene_of(game: &dyn Game) -> Scene {
    let plate = |_| Plate {
        name: "ann".into(),
        note: String::new(),
        standing: PlayerStatus::Waiting,
    };
    Scene {
        last: game.plies().checked_sub(1).and_then(|ply| game.played(ply)),
        plates: BySide::from_fn(plate),
        ..Scene::bare(game.diagram())
    }
}

fn scene(id: &str, position: &str) -> Scene {
    let start = Kind::from_id(id).unwrap().start();
    scene_of(&*start.set_up(position).unwrap())
}

fn decoded(scene: &Scene) -> RgbImage {
    image::load_from_memory(&scene.png()).unwrap().into_rgb8()
}

/// As a phone shows it to someone without colour vision.
fn small_and_grey(scene: &Scene) -> Vec<u8> {
    on_a_phone(&decoded(scene)).into_raw()
}

fn on_a_phone(picture: &RgbImage) -> GrayImage {
    let height = picture.height() * PHONE_WIDTH / picture.width();
    imageops::grayscale(&imageops::thumbnail(picture, PHONE_WIDTH, height))
}

fn clearly_different_pixels(one: &[u8], other: &[u8]) -> usize {
    let pairs = one.iter().zip(other);
    pairs.filter(|(a, b)| a.abs_diff(**b) > 100).count()
}

fn drawn(drawing: Drawing) -> RgbImage {
    let file = drawing.encode();
    image::load_from_memory(&file.bytes).unwrap().into_rgb8()
}

/// How many pixels tell two pictures apart on a phone, without colour.
fn difference_on_a_phone(one: &RgbImage, other: &RgbImage) -> usize {
    clearly_different_pixels(&on_a_phone(one), &on_a_phone(other))
}

/// The smallest rectangle that holds all that differs between two pictures.
#[derive(Clone, Copy, Debug)]
struct Change {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
}

impl Change {
    fn between(one: &RgbImage, other: &RgbImage) -> Change {
        let pixels = one.enumerate_pixels().zip(other.pixels());
        let changed = pixels.filter(|((_, _, old), new)| old != new);
        let (xs, ys): (Vec<u32>, Vec<u32>) = changed.map(|((x, y, _), _)| (x, y)).unzip();
        assert!(!xs.is_empty(), "the pictures are the same");
        Change {
            left: *xs.iter().min().unwrap(),
            top: *ys.iter().min().unwrap(),
            right: *xs.iter().max().unwrap(),
            bottom: *ys.iter().max().unwrap(),
        }
    }

    fn overlaps(self, other: Change) -> bool {
        let across = self.left <= other.right && other.left <= self.right;
        let down = self.top <= other.bottom && other.top <= self.bottom;
        across && down
    }
}

/// Text that is long, wide, empty, or hard on a font.
fn awkward_texts() -> [String; 5] {
    ["W", "", "🦊", "北\u{202e}ש\n", "\u{301}"].map(|text| text.repeat(40))
}
