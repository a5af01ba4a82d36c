//! `--size WxH`, and the size that a FEN or a grid may claim for itself.

use super::words::{counted, quoted};
use super::{Error, Result};
use crate::board::Size;
use crate::rules::{LONGEST_SIDE, playable_size};

/// Reads `10x8`, or `5` for `5x5`.
pub(crate) fn read(text: &str) -> Result<Size> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) => playable(width, height),
        _ => Err(Error::new(format!("{} is no board size. Write it as WxH, such as 10x8.", quoted(text)))),
    }
}

pub(crate) fn playable(width: usize, height: usize) -> Result<Size> {
    playable_size(width, height).ok_or_else(|| {
        Error::new(format!("A board goes from 1x1 to {LONGEST_SIDE}x{LONGEST_SIDE}, and this one is {width}x{height}."))
    })
}

/// The size of a board of `height` lines of `width` squares, each line being called a `noun`.
///
/// Only a square needs no `--size`, so that a lost line is an error and not a smaller board.
pub(super) fn confirm(width: usize, height: usize, given: Option<Size>, noun: &str) -> Result<Size> {
    let size = playable(width, height)?;
    let found = || format!("It has {} of {}", counted(height, noun), counted(width, "square"));
    match given {
        Some(given) if given != size => Err(Error::new(format!("{}, but the size is set to {given}.", found()))),
        None if width != height || width == 1 => Err(Error::new(format!("{}.", found()))
            .with_hint(format!("If no {noun} is missing or extra, give its size with --size {size}."))),
        _ => Ok(size),
    }
}

/// The width that most lines have, so that the odd one out gets the blame. A tie goes to `likeliest`.
pub(super) fn usual_width(widths: &[usize], likeliest: usize) -> usize {
    let widths = &widths[..widths.len().min(LONGEST_SIDE)];
    let votes = |width: &usize| (widths.iter().filter(|other| *other == width).count(), *width == likeliest);
    widths.iter().copied().max_by_key(votes).unwrap_or(0)
}
