//! Scenes as an animated GIF. Each frame holds only the pixels that changed.

use std::borrow::Cow;

use super::Scene;
use super::canvas::Canvas;
use super::palette::UNUSED;

/// Under the least that any platform takes.
const LARGEST: usize = 8 << 20;
/// In hundredths of a second.
const PAUSE: u16 = 90;
const LAST_PAUSE: u16 = 400;

/// A game too long for the limit loses every other frame.
pub fn gif(scenes: &[Scene]) -> Vec<u8> {
    let mut attempts = (1..).map(|stride| {
        let mut kept: Vec<&Scene> = scenes.iter().rev().step_by(stride).collect();
        kept.reverse();
        encode(&kept).expect("the frames fit the screen, and memory takes any write")
    });
    attempts
        .find(|bytes| bytes.len() <= LARGEST)
        .unwrap_or_default()
}

fn encode(scenes: &[&Scene]) -> Result<Vec<u8>, gif::EncodingError> {
    let Some(first) = scenes.first().map(|scene| scene.canvas()) else {
        return Ok(vec![]);
    };
    let (width, height) = first.indices.dimensions();
    let mut palette = first.palette.bytes().to_vec();
    palette.resize(3 * 256, 0);
    let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut before = None;
    for (index, scene) in scenes.iter().enumerate() {
        let canvas = scene.canvas();
        let delay = if index + 1 == scenes.len() {
            LAST_PAUSE
        } else {
            PAUSE
        };
        encoder.write_frame(&gif::Frame {
            delay,
            ..difference(before.as_ref(), &canvas)
        })?;
        before = Some(canvas);
    }
    encoder.into_inner()
}

fn row(canvas: &Canvas, index: usize) -> &[u8] {
    let width = canvas.indices.width() as usize;
    &canvas.indices.as_raw()[index * width..][..width]
}

/// The rows from the first that changed to the last, transparent where they did not.
fn difference(before: Option<&Canvas>, after: &Canvas) -> gif::Frame<'static> {
    let (width, height) = (
        after.indices.width() as usize,
        after.indices.height() as usize,
    );
    let differs =
        |index: &usize| before.is_none_or(|before| row(before, *index) != row(after, *index));
    let (top, bottom) = (
        (0..height).find(differs).unwrap_or(0),
        (0..height).rfind(differs).unwrap_or(0),
    );
    let mut pixels = Vec::with_capacity(width * (bottom + 1 - top));
    for index in top..=bottom {
        match before.map(|before| row(before, index)) {
            None => pixels.extend(row(after, index)),
            Some(_) if !differs(&index) => pixels.resize(pixels.len() + width, UNUSED),
            Some(old) => pixels.extend(
                row(after, index)
                    .iter()
                    .zip(old)
                    .map(|(new, old)| if new == old { UNUSED } else { *new }),
            ),
        }
    }
    gif::Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom + 1 - top) as u16,
        transparent: Some(UNUSED),
        dispose: gif::DisposalMethod::Keep,
        buffer: Cow::Owned(pixels),
        ..gif::Frame::default()
    }
}
