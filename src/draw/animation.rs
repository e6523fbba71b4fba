//! Scenes as an animated GIF. Each frame holds only the pixels that changed.

use std::borrow::Cow;

use super::canvas::Canvas;
use super::palette::UNUSED;
use super::scene::Scene;

/// In bytes: under the least that any platform takes.
const LARGEST: usize = 8 << 20;
/// In hundredths of a second.
const PAUSE: u16 = 90;
const LAST_PAUSE: u16 = 400;
/// Red, green and blue for every index, the transparent one included.
const PALETTE_BYTES: usize = 3 * 256;

/// A game too long for the limit keeps only every second frame, or every third, and always its
/// last.
pub fn gif(scenes: &[Scene]) -> Vec<u8> {
    let mut stride = 1;
    loop {
        let mut kept: Vec<&Scene> = scenes.iter().rev().step_by(stride).collect();
        kept.reverse();
        let bytes = encode(&kept).expect("the frames fit the screen, and memory takes any write");
        if bytes.len() <= LARGEST {
            return bytes;
        }
        stride += 1;
    }
}

fn encode(scenes: &[&Scene]) -> Result<Vec<u8>, gif::EncodingError> {
    let Some(first) = scenes.first().map(|scene| scene.canvas()) else {
        return Ok(vec![]);
    };
    let mut palette = first.palette.bytes().to_vec();
    palette.resize(PALETTE_BYTES, 0);
    let width = first.width() as u16;
    let height = first.height() as u16;
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut before = None;
    for (index, scene) in scenes.iter().enumerate() {
        let canvas = scene.canvas();
        let is_last = index + 1 == scenes.len();
        let mut frame = difference(before.as_ref(), &canvas);
        frame.delay = if is_last { LAST_PAUSE } else { PAUSE };
        encoder.write_frame(&frame)?;
        before = Some(canvas);
    }
    encoder.into_inner()
}

/// The rows from the first that changed to the last, transparent where they did not.
fn difference(before: Option<&Canvas>, after: &Canvas) -> gif::Frame<'static> {
    let width = after.width() as usize;
    let height = after.height() as usize;
    let differs = |row: usize| before.is_none_or(|before| before.row(row) != after.row(row));
    let top = (0..height).position(differs).unwrap_or(0);
    let bottom = (0..height).rposition(differs).unwrap_or(0);
    let rows = bottom + 1 - top;

    let mut pixels = Vec::with_capacity(width * rows);
    for row in top..=bottom {
        match before {
            None => pixels.extend(after.row(row)),
            Some(_) if !differs(row) => pixels.resize(pixels.len() + width, UNUSED),
            Some(before) => {
                let pairs = before.row(row).iter().zip(after.row(row));
                pixels.extend(pairs.map(|(&old, &new)| if new == old { UNUSED } else { new }));
            }
        }
    }
    gif::Frame {
        top: top as u16,
        width: width as u16,
        height: rows as u16,
        transparent: Some(UNUSED),
        dispose: gif::DisposalMethod::Keep,
        buffer: Cow::Owned(pixels),
        ..gif::Frame::default()
    }
}
