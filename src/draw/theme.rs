//! The colours.

use crate::model::Theme;

pub type Colour = [u8; 3];

const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

pub const FRAME: Colour = rgb(0x262421);
pub const PLATE: Colour = rgb(0x3b3834);
pub const TEXT: Colour = rgb(0xfafafa);
pub const MUTED: Colour = rgb(0xbdb9b3);
pub const INK: Colour = rgb(0x0e0e0e);
pub const WHITE_PIECE: Colour = TEXT;
pub const WHITE_SHADE: Colour = rgb(0xdadada);
pub const BLACK_PIECE: Colour = rgb(0x3a3a3a);
pub const BLACK_SHADE: Colour = rgb(0x262626);
pub const BLACK_SHINE: Colour = rgb(0x8a8a8a);
/// Marks differ in shape too, so none of these colours carries a meaning alone.
pub const ACCENT: Colour = rgb(0x1459b8);
pub const DANGER: Colour = rgb(0xc8201e);
pub const GOLD: Colour = rgb(0xf7c948);

impl Theme {
    /// Light, dark, light that the last move touched, and dark that it touched.
    pub(super) fn surfaces(self) -> [Colour; 4] {
        match self {
            Theme::Wood => [0xeedab8, 0xb68a64, 0xf8ee8c, 0xdcc24e],
            Theme::Green => [0xeceed4, 0x7c9c5e, 0xf8f090, 0xc6d050],
            Theme::Blue => [0xdfe6ec, 0x86a3ba, 0xf4f0a0, 0xccd070],
            Theme::Grey => [0xe4e2de, 0x9a9894, 0xf6ee9c, 0xd4c868],
        }
        .map(rgb)
    }

    pub(super) fn square(self, shade: Shade) -> Colour {
        let [light, dark, _, _] = self.surfaces();
        shade.pick(light, dark)
    }

    pub(super) fn touched_square(self, shade: Shade) -> Colour {
        let [_, _, light, dark] = self.surfaces();
        shade.pick(light, dark)
    }
}

/// A board that is not chequered is light all over.
#[derive(Clone, Copy)]
pub enum Shade {
    Light,
    Dark,
}

impl Shade {
    fn pick(self, light: Colour, dark: Colour) -> Colour {
        match self {
            Shade::Light => light,
            Shade::Dark => dark,
        }
    }
}
