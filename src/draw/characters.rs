//! The Chinese characters on pieces and boards, from a font that has no others.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};
use tiny_skia::{PathBuilder, Transform};

use super::outlines::{Outline, Point};
use super::sprite::Sprite;
use super::theme::Colour;

/// The font is light, so each stroke is widened by this share of the character's size.
const BOLDNESS: f32 = 0.04;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/pieces.ttf"))
        .expect("the font is compiled in")
});

/// Writes a character around a point. A negative size turns it upside down.
pub fn write(sprite: &mut Sprite, character: char, centre: Point, size: f32, colour: Colour) {
    let outline = outline(character, centre, size);
    sprite.fill(&outline, colour);
    sprite.stroke(&outline, colour, size.abs() * BOLDNESS);
}

pub(super) fn outline(character: char, (x, y): Point, size: f32) -> Outline {
    let id = FONT.glyph_id(character);
    let glyph = FONT.outline(id).filter(|_| id.0 != 0)?;
    let mut path = PathBuilder::new();
    let mut pen = None;
    for curve in glyph.curves {
        let (OutlineCurve::Line(from, to)
        | OutlineCurve::Quad(from, _, to)
        | OutlineCurve::Cubic(from, _, _, to)) = curve;
        if pen != Some(from) {
            path.move_to(from.x, from.y);
        }
        match curve {
            OutlineCurve::Line(..) => path.line_to(to.x, to.y),
            OutlineCurve::Quad(_, bend, _) => path.quad_to(bend.x, bend.y, to.x, to.y),
            OutlineCurve::Cubic(_, one, other, _) => {
                path.cubic_to(one.x, one.y, other.x, other.y, to.x, to.y)
            }
        }
        pen = Some(to);
    }

    // A font counts upwards.
    let scale = size / FONT.units_per_em()?;
    let middle = glyph.bounds.min + glyph.bounds.max;
    let centred = Transform::from_translate(-middle.x / 2.0, -middle.y / 2.0);
    path.finish()?
        .transform(centred.post_scale(scale, -scale).post_translate(x, y))
}
